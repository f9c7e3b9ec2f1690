//! What is said of the network: why a player can't be reached, and the doctor's findings.

use std::net::IpAddr;

use parlor_node::OtherVersion;
use parlor_protocol::engine::{NoPath, Obstacle};

use super::Lang;

const ADDRESSES_LISTED: usize = 3;

messages! {
    no_path_alone(name): "Can't reach {name}: this machine has lost all the others. Check its Wi-Fi or cable.", "Không kết nối được tới {name}: máy này đã mất liên lạc với mọi máy khác. Hãy kiểm tra Wi-Fi hoặc dây mạng.";
    no_path_silent(name): "{name}'s machine doesn't answer. It is asleep, or one of you has dropped off the network. Check the Wi-Fi or cable on both, and try again.", "Máy của {name} không trả lời. Có thể máy đó đang ngủ, hoặc một trong hai máy đã rớt mạng. Hãy kiểm tra Wi-Fi hoặc dây mạng của cả hai rồi thử lại.";
    no_path_relay_refuses(name): "The machine between you and {name} won't relay: it is full, or one of you is outside its network. Run `parlor serve` on one more machine, or meet in a private room.", "Máy ở giữa bạn và {name} không chịu chuyển tiếp: máy đó đã đầy, hoặc một trong hai bạn ở ngoài mạng của nó. Hãy chạy `parlor serve` trên một máy nữa, hoặc vào phòng riêng.";
    no_path_no_relay(name): "You and {name} can't reach each other, nor any one machine in common. Run `parlor serve` on a machine with a cable and an open firewall, and both join it by address.", "Bạn và {name} không kết nối được với nhau, cũng không có máy nào mà cả hai cùng tới được. Hãy chạy `parlor serve` trên một máy cắm dây mạng và đã mở tường lửa, rồi cả hai nhập địa chỉ máy đó.";

    version_is_older(addresses): "Parlor at {addresses} is too old to play with this one. Update it there.", "Parlor ở {addresses} quá cũ nên không chơi được với máy này. Hãy cập nhật máy đó.";
    version_is_newer(addresses): "Parlor at {addresses} is too new to play with this one. Update it here.", "Parlor ở {addresses} mới hơn nên không chơi được với máy này. Hãy cập nhật máy này.";

    doctor_addresses(addresses): "This machine's address: {addresses}", "Địa chỉ của máy này: {addresses}";
    doctor_no_network: "This machine is on no network. Connect to the Wi-Fi or plug in the cable.", "Máy này chưa vào mạng nào. Hãy kết nối Wi-Fi hoặc cắm dây mạng.";
    doctor_several: "With several addresses, a VPN or a virtual machine may be in the way. Try with the VPN off.", "Máy có nhiều địa chỉ: VPN hoặc máy ảo có thể gây cản trở. Hãy thử tắt VPN.";
    doctor_port_free(port): "Port {port} is free.", "Cổng {port} còn trống.";
    doctor_port_taken(port): "Port {port} is in use, perhaps by Parlor. A second Parlor takes another port, shown in its lobby.", "Cổng {port} đang được dùng, có thể bởi Parlor. Parlor thứ hai sẽ dùng cổng khác, hiện trong sảnh.";
    doctor_multicast_off: "Multicast wasn't tried.", "Không thử multicast.";
    doctor_multicast_works(count): "Multicast works. Other machines found: {count}", "Multicast hoạt động. Số máy khác tìm thấy: {count}";
    doctor_probes_work(count): "Other machines found: {count}. Probes get through, though mDNS doesn't.", "Số máy khác tìm thấy: {count}. Gói dò đi qua được, dù mDNS thì không.";
    doctor_multicast_here: "Multicast is blocked on this machine, and nobody answered its probes. Either its firewall stops those too (UDP ports 5353 and 27275), or no machine with an open firewall runs Parlor.", "Multicast bị chặn trên máy này, và không ai trả lời gói dò. Có thể tường lửa chặn cả gói dò (cổng UDP 5353 và 27275), hoặc chưa có máy nào mở tường lửa đang chạy Parlor.";
    doctor_multicast_network: "Multicast is blocked on this network, or that machine is on another, but direct connections work. Use Join by address in the lobby, or --peer.", "Mạng này chặn multicast, hoặc máy kia ở mạng khác, nhưng vẫn kết nối trực tiếp được. Hãy dùng Nhập địa chỉ trong sảnh, hoặc --peer.";
    doctor_nobody: "Nobody was found. Either no other Parlor is running, or firewalls or the Wi-Fi hide them all. One machine with a cable and an open firewall, running `parlor serve`, is enough for a class. To try one: parlor doctor --peer THEIR_ADDRESS", "Không tìm thấy ai. Có thể chưa máy nào mở Parlor, hoặc tường lửa hay Wi-Fi che hết. Cả lớp chỉ cần một máy cắm dây mạng, đã mở tường lửa và chạy `parlor serve`. Để thử một máy: parlor doctor --peer ĐỊA_CHỈ_MÁY_KIA";

    doctor_relays(address): "{address} answers, and can relay.", "{address} có trả lời và chuyển tiếp được.";
    doctor_relay_refuses(address): "{address} answers, but won't relay for this machine. It is full, or serves other networks only in a private room or with --listen.", "{address} có trả lời, nhưng không chuyển tiếp cho máy này. Máy đó đã đầy, hoặc chỉ phục vụ mạng khác khi ở phòng riêng hay có --listen.";
    doctor_stranger(address): "{address} doesn't answer as Parlor in this room, though its port is open. Check the room's name and secret on both.", "{address} có mở cổng nhưng không phải Parlor cùng phòng. Hãy kiểm tra tên và mật mã phòng ở cả hai máy.";
    doctor_stranger_far(address): "{address} doesn't answer as Parlor in this room, though its port is open. Check the room's name and secret. Outside a room, Parlor refuses public addresses from other networks unless it is started with --listen or --peer.", "{address} có mở cổng nhưng không phải Parlor cùng phòng. Hãy kiểm tra tên và mật mã phòng. Ngoài phòng riêng, Parlor từ chối địa chỉ công cộng từ mạng khác, trừ khi được mở với --listen hoặc --peer.";
    doctor_closed(address): "{address} doesn't answer: the machine is there, but Parlor isn't running on that port.", "{address} không trả lời: máy có trong mạng, nhưng Parlor không chạy ở cổng đó.";
    doctor_no_route(address): "{address} doesn't answer: this machine has no route to that network.", "{address} không trả lời: máy này không có đường tới mạng đó.";
    doctor_no_route_ipv6(address): "{address} doesn't answer: this machine has no IPv6 route to it. Use its IPv4 address.", "{address} không trả lời: máy này không có đường IPv6 tới đó. Hãy dùng địa chỉ IPv4 của máy đó.";
    doctor_blocked(address): "{address} doesn't answer: its firewall blocks the port, the Wi-Fi keeps machines apart, or it is off.", "{address} không trả lời: tường lửa bên đó chặn cổng, Wi-Fi cách ly các máy, hoặc máy đã tắt.";
    doctor_silent(address): "{address} doesn't answer: its firewall blocks the port, the Wi-Fi keeps machines apart, or it isn't Parlor in this room.", "{address} không trả lời: tường lửa bên đó chặn cổng, Wi-Fi cách ly các máy, hoặc đó không phải Parlor cùng phòng.";

    doctor_isolation(addresses): "This network keeps machines apart, as guest Wi-Fi does. Out of direct reach: {addresses}.", "Mạng này cách ly các máy với nhau, như Wi-Fi cho khách. Không tới thẳng được: {addresses}.";
    doctor_their_firewall(addresses): "Nobody can connect to these players, most likely because of their firewalls: {addresses}.", "Không ai kết nối được tới những người chơi này, nhiều khả năng do tường lửa của họ: {addresses}.";
    doctor_other_network(addresses): "These players are on another network, out of direct reach: {addresses}.", "Những người chơi này ở mạng khác, không tới thẳng được: {addresses}.";
    doctor_through(address): "Matches with them go through {address}, so keep Parlor running there.", "Các ván với họ đi qua {address}, nên hãy để Parlor chạy ở đó.";
    doctor_they_dial: "They can connect to this machine instead.", "Họ có thể kết nối ngược lại tới máy này.";
    doctor_needs_relay: "No machine relays between you. Run `parlor serve` on one that you all reach.", "Chưa có máy nào chuyển tiếp giữa hai bên. Hãy chạy `parlor serve` trên một máy mà mọi người đều tới được.";
    and_more(list, count): "{list} and {count} more", "{list} và {count} máy nữa";

    doctor_called: "Other machines can connect to this one.", "Các máy khác kết nối được tới máy này.";
    doctor_not_called: "No machine connected to this one, so its firewall probably blocks the port. You can still play anyone whose port is open.", "Không máy nào kết nối tới máy này, có lẽ tường lửa đang chặn cổng. Bạn vẫn chơi được với ai có cổng mở.";
    doctor_not_called_relayed: "No machine connected to this one, so its firewall probably blocks the port. You can still play, for as long as a machine that relays is running.", "Không máy nào kết nối tới máy này, có lẽ tường lửa đang chặn cổng. Bạn vẫn chơi được, miễn là còn một máy chuyển tiếp đang chạy.";
    firewall_windows(program): "To let Parlor through the firewall, run both lines in a terminal opened as administrator. The first removes the block that Windows adds when its prompt is cancelled, which would win over the second:\n  netsh advfirewall firewall delete rule name=all dir=in program=\"{program}\"\n  netsh advfirewall firewall add rule name=Parlor dir=in action=allow profile=any program=\"{program}\"", "Để cho Parlor qua tường lửa, hãy chạy cả hai dòng sau trong cửa sổ dòng lệnh có quyền quản trị. Dòng đầu xóa lệnh chặn mà Windows tự thêm khi bạn bấm Cancel, vì lệnh chặn luôn thắng lệnh cho phép:\n  netsh advfirewall firewall delete rule name=all dir=in program=\"{program}\"\n  netsh advfirewall firewall add rule name=Parlor dir=in action=allow profile=any program=\"{program}\"";
    firewall_macos(program): "To let Parlor through the firewall: in System Settings > Network > Firewall > Options, allow {program}\nAlso allow your terminal under Privacy & Security > Local Network.", "Để cho Parlor qua tường lửa: vào System Settings > Network > Firewall > Options và cho phép {program}\nĐồng thời cho phép ứng dụng dòng lệnh trong Privacy & Security > Local Network.";
    firewall_linux(port): "To let Parlor through the firewall, run the one that this system uses:\n  sudo ufw allow {port}/tcp && sudo ufw allow 27275/udp && sudo ufw allow 5353/udp\n  sudo firewall-cmd --add-port={port}/tcp --add-port=27275/udp --add-service=mdns\nTo host browsers, open TCP port 27280 too.", "Để cho Parlor qua tường lửa, hãy chạy lệnh phù hợp với hệ thống:\n  sudo ufw allow {port}/tcp && sudo ufw allow 27275/udp && sudo ufw allow 5353/udp\n  sudo firewall-cmd --add-port={port}/tcp --add-port=27275/udp --add-service=mdns\nĐể đón khách qua trình duyệt, hãy mở thêm cổng TCP 27280.";
}

impl Lang {
    /// What is in the way, and its cure.
    pub(crate) fn no_path(self, NoPath { name, obstacle, .. }: &NoPath) -> String {
        match obstacle {
            Obstacle::Alone => self.no_path_alone(name),
            Obstacle::Silent => self.no_path_silent(name),
            Obstacle::RelayRefuses => self.no_path_relay_refuses(name),
            _ => self.no_path_no_relay(name),
        }
    }

    /// The first few, and how many more there are.
    pub(crate) fn some_addresses(self, all: &[IpAddr]) -> String {
        let shown = Vec::from_iter(all.iter().take(ADDRESSES_LISTED).map(ToString::to_string)).join(", ");
        match all.len().saturating_sub(ADDRESSES_LISTED) {
            0 => shown,
            more => self.and_more(shown, more),
        }
    }

    /// Which machines to update. This one comes first, if it is among them.
    pub(crate) fn other_versions(self, all: &[OtherVersion]) -> String {
        let is_newer = all.iter().any(|other| other.is_newer);
        let named =
            Vec::from_iter(all.iter().filter(|other| other.is_newer == is_newer).map(|other| other.ip));
        if is_newer {
            self.version_is_newer(self.some_addresses(&named))
        } else {
            self.version_is_older(self.some_addresses(&named))
        }
    }
}

@start "Parlor" "%~dp0parlor.exe" teach

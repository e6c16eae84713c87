@start "" "%~dp0Jungle Brunch.exe" --no-gpu

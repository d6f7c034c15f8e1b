@rem The Xiangqi engine, for programs that pass no arguments.
@"%~dp0shiziqi-cli.exe" ucci %*

"""What keeps a server up, whatever it serves: processes, reloading, fair shares, metrics and logs."""

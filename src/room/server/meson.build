server_module = []

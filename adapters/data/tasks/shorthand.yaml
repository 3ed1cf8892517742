put: install|set|put|hang|erect

like: uma

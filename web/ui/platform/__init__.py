"""The browser, as the controller and the presenter need it."""

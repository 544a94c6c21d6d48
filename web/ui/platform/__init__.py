"""The browser, as the controller and the view need it."""

// The end-to-end tests, in one process so that they share a browser.
import "./play";
import "./explore";
import "./access";

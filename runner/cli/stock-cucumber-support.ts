// The support code that a workspace's cucumber.js names.
import { supportWorkspace } from './stock-cucumber';

supportWorkspace();

import { runScriptsOn } from 'tetris-katas/cucumber';

runScriptsOn();

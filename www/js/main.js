// Puts the page together. The inbox comes first, to hear the host while the wasm still loads.

import "./inbox.js";
import { followAttention } from "./attention.js";
import { board, onChange, refresh, showBoard, view } from "./game.js";
import { listenToGamepads } from "./input/gamepad.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToTouch } from "./input/touch.js";
import { serveHost } from "./messages.js";
import { goOffline } from "./offline.js";
import { showLobby } from "./online/lobby.js";
import { connectRooms } from "./online/socket.js";
import { keepProgress } from "./progress.js";
import { followAddress } from "./route.js";
import { showBar } from "./screen/bar.js";
import { showCover } from "./screen/cover.js";
import { playEffects } from "./screen/effects.js";
import { offerLesson } from "./screen/lesson.js";
import { showMarks } from "./screen/marks.js";
import { showTray } from "./screen/tray.js";
import { playSounds } from "./sound.js";

connectRooms();
followAddress();
keepProgress();
followAttention();

showBar();
showTray();
showCover();
showMarks();
showLobby();
offerLesson();
onChange((events) => playEffects(board.effects, view, events));
playSounds();
refresh();
showBoard();

listenToKeys();
listenToTouch();
listenToGamepads();
serveHost();
goOffline();

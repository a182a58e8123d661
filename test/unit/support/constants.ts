// The game gives its constants to a bot as globals.
import '../../../sim/util/game-constants';

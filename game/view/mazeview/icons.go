package mazeview

import "dogleg/game/view"

var (
	wallIcon = view.Icon("M2 4 L11 4 11 8.5 2 8.5 Z M12.5 4 L22 4 22 8.5 12.5 8.5 Z M2 10 L6 10 6 14.5 2 14.5 Z M7.5 10 L16.5 10 16.5 14.5 7.5 14.5 Z" +
		" M18 10 L22 10 22 14.5 18 14.5 Z M2 16 L11 16 11 20.5 2 20.5 Z M12.5 16 L22 16 22 20.5 12.5 20.5 Z")
	eraseIcon = view.Icon("M14 3 L22 11 15 18 7 10 Z M5.9 11.1 L13.9 19.1 12 21 7 21 1.5 15.5 Z M15 19.5 L22 19.5 22 21 13.5 21 Z")
	// A weight with a ring on top.
	weightIcon = view.Icon("M7 9 L17 9 21 21 3 21 Z M12 2 Q15.5 2 15.5 5.5 Q15.5 9 12 9 Q8.5 9 8.5 5.5 Q8.5 2 12 2 Z" +
		" M12 4 Q10.5 4 10.5 5.5 Q10.5 7 12 7 Q13.5 7 13.5 5.5 Q13.5 4 12 4 Z")
	heavierIcon = view.Icon(weightIcon.Path + " M11 11.5 L11 14 8.5 14 8.5 16 11 16 11 18.5 13 18.5 13 16 15.5 16 15.5 14 13 14 13 11.5 Z")

	flag = view.Icon("M7.6 5.5 L9.4 5.5 9.4 6.2 18.5 9.8 9.4 13.4 9.4 18.5 7.6 18.5 Z")
)

package gif

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"slices"
	"testing"
)

func TestFramesHoldOnlyWhatChanged(t *testing.T) {
	paper, blue := color.RGBA{255, 254, 251, 255}, color.RGBA{20, 99, 176, 255}
	var reel Reel
	for _, mark := range []image.Rectangle{{}, image.Rect(5, 6, 12, 9), image.Rect(5, 6, 12, 9)} {
		frame := image.NewRGBA(image.Rect(0, 0, 30, 20))
		draw.Draw(frame, frame.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
		draw.Draw(frame, mark, image.NewUniform(blue), image.Point{}, draw.Src)
		reel.Add(frame.Pix, 30, 10)
	}
	file, _ := reel.Bytes()
	got, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil || !slices.Equal(got.Delay, []int{10, 20}) {
		t.Fatal(got, err)
	}
	if got.Image[0].At(3, 3) != paper || got.Image[1].Rect != image.Rect(5, 6, 12, 9) || got.Image[1].At(11, 8) != blue {
		t.Errorf("the second frame covers %v", got.Image[1].Rect)
	}
}

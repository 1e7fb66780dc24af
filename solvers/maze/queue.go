package maze

import "math/bits"

// A ticket is a cell's place in a queue. The least key goes first, then the least tie.
type ticket struct {
	key   int64
	tie   uint64
	place int32 // y<<placeBits | x
	next  int32 // in a bucket's list, or in the free list
}

const (
	placeBits = 12
	buckets   = 512
	// A bucket spans about a twentieth of a move, and the ring more than any one move can add to a key.
	bucketShift = 26
	// With this shift all keys share a bucket, and may come in any order.
	oneBucket = 63
)

// A queue gives tickets in order, provided that none is pushed into a bucket before the current one.
// Only that bucket is kept in order, as a heap; the rest wait in a ring of lists. So most pushes and
// pops take constant time, and tickets that go stale while they wait never reach the heap.
type queue struct {
	shift   uint
	current int64
	heap    []ticket
	heads   [buckets]int32
	filled  [buckets / 64]uint64
	pool    []ticket // element 0 stands for the end of a list
	free    int32
}

func (q *queue) reset(shift uint, firstKey int64) {
	*q = queue{shift: shift, current: firstKey >> shift, heap: q.heap[:0], pool: append(q.pool[:0], ticket{})}
}

func (q *queue) push(key int64, tie uint64, place int32) {
	bucket := key >> (q.shift & 63)
	if bucket == q.current {
		i := len(q.heap)
		q.heap = append(q.heap, ticket{})
		heap := q.heap
		for i > 0 {
			parent := &heap[(i-1)>>1]
			if parent.key < key || parent.key == key && parent.tie < tie {
				break
			}
			heap[i].key, heap[i].tie, heap[i].place, i = parent.key, parent.tie, parent.place, (i-1)>>1
		}
		heap[i].key, heap[i].tie, heap[i].place = key, tie, place
		return
	}
	if q.free == 0 {
		q.free, q.pool = int32(len(q.pool)), append(q.pool, ticket{})
	}
	bucket &= buckets - 1
	t := &q.pool[q.free]
	q.free, t.next, q.heads[bucket] = t.next, q.heads[bucket], q.free
	t.key, t.tie, t.place = key, tie, place
	q.filled[bucket>>6] |= 1 << (bucket & 63)
}

// drop removes the top of the heap.
func (q *queue) drop() {
	heap := q.heap
	n := len(heap) - 1
	key, tie, place := heap[n].key, heap[n].tie, heap[n].place
	i := 0
	for child := 1; child < n; i, child = child, 2*child+1 {
		least := &heap[child]
		if other := &heap[child+1]; other.key < least.key || other.key == least.key && other.tie < least.tie {
			least, child = other, child+1
		}
		if key < least.key || key == least.key && tie <= least.tie {
			break
		}
		heap[i].key, heap[i].tie, heap[i].place = least.key, least.tie, least.place
	}
	heap[i].key, heap[i].tie, heap[i].place = key, tie, place
	q.heap = q.heap[:n]
}

// advance moves on to the next filled bucket, which must exist, and heaps its tickets for cells that
// are not yet expanded. A long jump's ticket may belong to a later turn of the ring; it goes back.
func (q *queue) advance(marks []uint16, stride int) {
	q.current++
	for q.filled[q.current&(buckets-1)>>6]>>(q.current&63) == 0 {
		q.current = q.current | 63 + 1
	}
	q.current += int64(bits.TrailingZeros64(q.filled[q.current&(buckets-1)>>6] >> (q.current & 63)))
	bucket := q.current & (buckets - 1)
	next := q.heads[bucket]
	q.heads[bucket] = 0
	q.filled[bucket>>6] &^= 1 << (bucket & 63)
	for next != 0 {
		t := &q.pool[next]
		next, t.next, q.free = t.next, q.free, next
		if marks[placeIndex(t.place, stride)]&expanded == 0 {
			q.push(t.key, t.tie, t.place)
		}
	}
}

func placeIndex(place int32, stride int) int {
	return (int(place>>placeBits)+1)*stride + int(place&(1<<placeBits-1)) + 1
}

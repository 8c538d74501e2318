see:
  - lihat
  - lihat juga
  - lih.
  - sumber
  - baca

narrated:
  - HR.
  - H.R.
  - riwayat
  - diriwayatkan oleh
  - hadits riwayat

by:
  - karya
  - karangan

editor:
  - tahqiq
  - ditahqiq
  - ditahqiq oleh
  - terj.
  - penerjemah

published-by:
  - penerbit
  - terbitan

publisher:
  - Pustaka

place:
  - Jakarta
  - Kairo
  - Mesir
  - Bandung
  - Surabaya
  - Yogyakarta
  - Damaskus

printing:
  - cet.
  - cetakan
  - t.th.

volume:
  - jilid
  - jld.
  - jil.

page:
  - hal.
  - hlm.
  - halaman
  - h.

number:
  - nomor
  - hadits no.
  - hadits
  - nomer

see:
  - bk.
  - bkz.
  - ayrıca bk.
  - meselâ bk.
  - krş.
  - bakınız

editor:
  - nşr.
  - thk.
  - tahkik
  - haz.
  - hazırlayan
  - trc.
  - çev.
  - tercüme

publisher:
  - Yayınları
  - Yayınevi
  - Yay.
  - Matbaası
  - Kitabevi
  - Neşriyat

place:
  - Ankara
  - Beyrut
  - Kahire
  - Dımaşk
  - Şam
  - Mısır
  - Riyad
  - Bağdat
  - Medine
  - Mekke
  - Konya
  - Bursa
  - Haydarâbâd
  - Tahran

printing:
  - baskı
  - basım
  - ts.
  - t.y.
  - a.g.e.
  - vd.

volume:
  - c.
  - cilt

page:
  - s.
  - ss.
  - sayfa
  - sh.

number:
  - hadis no
  - hadis

relative:
  - oğlu
  - zade
  - zâde

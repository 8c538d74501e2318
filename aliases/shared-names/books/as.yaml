- names:
    - الأشباه والنظائر
    - al-Ashbah wa al-Naza'ir
  type: book
  ask:
    - al-ashbah-wa-al-nazair-al-suyuti
    - al-ashbah-wa-al-nazair-ibn-nujaym
    - al-ashbah-wa-al-nazair-al-subki
    - al-ashbah-wa-al-nazair-ibn-al-mulaqqin
    - al-ashbah-wa-al-nazair-li-sadr-al-din-ibn-al-wakil

- names:
    - الأسامي والكنى
    - al-Asami wa al-Kuna
  type: book
  ask:
    - al-asami-wa-al-kuna-al-hakim
    - al-asami-wa-al-kuna-ahmad-ibn-hanbal
    - al-asami-wa-al-kuna-li-ali-ibn-al-madini

- names:
    - أشراط الساعة
    - Ashrat al-Sa'a
  type: book
  ask:
    - ashrat-al-saa-yusuf-al-wabil
    - ashrat-al-saa-abd-allah-ibn-sulayman-al-ghufayli

- names:
    - الأشربة
    - al-Ashriba
  type: book
  ask:
    - al-ashriba-ibn-qutayba
    - al-ashriba-ahmad-ibn-hanbal

- names:
    - الأسماء والصفات
    - al-Asma wa-l-Sifat
  type: book
  default: al-asma-wa-al-sifat
  others:
    - al-asma-wa-al-sifat-li-al-sibghi
  reason: This book is much better known than the other of that title.

- names:
    - أسماء المدلسين
    - Asma al-Mudallisin
  type: book
  ask:
    - asma-al-mudallisin-li-al-husayn-al-karabisi
    - asma-al-mudallisin

- names:
    - أساس الاقتباس
    - Asas al-Iqtibas
  type: book
  default: asas-al-iqtibas
  others:
    - asas-al-iqtibas-li-ikhtiyar-al-din-al-husayni
  reason: This book is much better known than the other of that title.

- names:
    - أسباب النزول
    - Asbab al-Nuzul
  type: book
  default: asbab-al-nuzul-al-wahidi
  others:
    - asbab-al-nuzul-muhammad-ibn-asad-al-hakimi
  reason: This book is much better known than the other of that title.

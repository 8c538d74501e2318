- id: zulumat-wa-ashia
  name:
    ar: ظلمات وأشعة
    en: Zulumat wa-Ashi'a
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled

- id: sawanih-fatat
  name:
    ar: سوانح فتاة
    en: Sawanih Fatat
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled

- id: bahithat-al-badiya
  name:
    ar: باحثة البادية
    en: Bahithat al-Badiya
    translit: Bāḥithat al-Bādiyah
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1360MayZiyada.BahithatBadiya
  sources:
    - work: openiti
      at: 1360MayZiyada.BahithatBadiya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayna-al-jazr-wa-al-madd
  name:
    ar: بين الجزر والمد
    en: Bayna al-Jazr wa-l-Madd
    translit: Bayna al-jazr wa-al-madd
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1360MayZiyada.BaynaJazrWaMadd
  sources:
    - work: openiti
      at: 1360MayZiyada.BaynaJazrWaMadd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aisha-taymur-li-mayy-ziyada
  name:
    ar: عائشة تيمور لمي زيادة
    en: A'isha Taymur li-Mayy Ziyada
    translit: ʻĀʼishah Taymūr li-Mayy Ziyādah
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1360MayZiyada.CaishaTaymur
  sources:
    - work: openiti
      at: 1360MayZiyada.CaishaTaymur
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-hayat
  name:
    ar: غاية الحياة
    en: Ghayat al-Hayat
    translit: Ghāyat al-ḥayāh
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1360MayZiyada.GhayatHayat
  sources:
    - work: openiti
      at: 1360MayZiyada.GhayatHayat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-musawat-li-mayy-ziyada
  name:
    ar: المساواة لمي زيادة
    en: al-Musawat li-Mayy Ziyada
    translit: al-Musāwāh li-Mayy Ziyādah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1360MayZiyada.Musawat
  sources:
    - work: openiti
      at: 1360MayZiyada.Musawat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: warda-al-yaziji-li-mayy-ziyada
  name:
    ar: وردة اليازجي لمي زيادة
    en: Warda al-Yaziji li-Mayy Ziyada
    translit: Wardah al-Yāzijī li-Mayy Ziyādah
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1360MayZiyada.WardaYaziji
  sources:
    - work: openiti
      at: 1360MayZiyada.WardaYaziji
      for:
        - name
        - author
  review:
    status: model-labelled

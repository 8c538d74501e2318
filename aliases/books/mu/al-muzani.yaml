- id: mukhtasar-al-muzani
  name:
    ar: مختصر المزني
    en: Mukhtasar al-Muzani
    translit: Mukhtaṣar al-Muzanī
  genres:
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 1661
      publisher: دار الفكر
      canonical: true
      reason: Printed at the end of al-Umm, from which it is usually cited.
    - shamela: 914
      editor: الداغستاني
  ids:
    openiti: 0264IbnYahyaMuzani.Mukhtasar
  review:
    status: model-labelled

- id: sharh-al-sunna-al-muzani
  name:
    ar: شرح السنة
    en: Sharh al-Sunna
    translit: Sharḥ al-sunnah
  genres:
    - creed
  prominence: 3
  editions:
    - shamela: 6484
      editor: جمال عزون
      publisher: مكتبة الغرباء الأثرية
  ids:
    openiti: 0264IbnYahyaMuzani.SharhSunna
  review:
    status: model-labelled

- id: kitab-al-amr-wa-al-nahy
  name:
    ar: كتاب الأمر والنهي على معنى الشافعي
    en: Kitab al-Amr wa-l-Nahy
  genres:
    - usul-al-fiqh
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 955
  review:
    status: model-labelled

- id: al-inaya-sharh-al-hidaya
  name:
    ar: العناية شرح الهداية
    en: al-Inaya Sharh al-Hidaya
    translit: al-ʻInāyah sharḥ al-Hidāyah
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - العناية
  editions:
    - shamela: 9403
      publisher: الحلبي
  relations:
    commentary-on:
      - al-hidaya-al-marghinani
  ids:
    openiti: 0786IbnMuhammadBabarti.CinayaSharhHidaya
  review:
    status: model-labelled

- id: al-rudud-wa-al-nuqud
  name:
    ar: الردود والنقود شرح مختصر ابن الحاجب
    en: al-Rudud wa-l-Nuqud
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 17881
  relations:
    commentary-on:
      - mukhtasar-al-muntaha
  ids:
    openiti: 0786IbnMuhammadBabarti.SharhMukhtasarIbnHajib
  review:
    status: model-labelled

- id: musallam-al-thubut
  name:
    ar: مسلم الثبوت
    en: Musallam al-Thubut
    translit: Musallam al-thubūt
  genres:
    - usul-al-fiqh
  prominence: 3
  review:
    status: model-labelled

- id: sullam-al-ulum
  name:
    ar: سلم العلوم
    en: Sullam al-Ulum
    translit: Sullam al-ʻulūm
  genres:
    - logic
  prominence: 3
  review:
    status: model-labelled

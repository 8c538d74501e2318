- id: fawatih-al-rahamut
  name:
    ar: فواتح الرحموت بشرح مسلم الثبوت
    en: Fawatih al-Rahamut
    translit: Fawātiḥ al-raḥamūt bi-sharḥ Musallam al-thubūt
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - فواتح الرحموت
  relations:
    commentary-on:
      - musallam-al-thubut
  sources:
    - work: hadiyya
      at: 1/587
      for:
        - author
  review:
    status: model-labelled

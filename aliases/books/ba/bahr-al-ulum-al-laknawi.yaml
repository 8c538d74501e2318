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

- id: tanwir-al-manar
  name:
    ar: تنوير المنار
    en: Tanwir al-Manar
    translit: Tanwīr al-Manār
  language: fa
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    commentary-on:
      - manar-al-anwar
  sources:
    - work: kahhala
      at: 11/262
      for:
        - name
        - author
    - work: tdv
      at: bahrululum-el-leknevi
      for:
        - name
        - author
  review:
    status: model-labelled

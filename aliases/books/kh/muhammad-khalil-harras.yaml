- id: sharh-al-wasitiyya-harras
  name:
    ar: شرح العقيدة الواسطية للهراس
    en: Sharh al-Aqida al-Wasitiyya li-l-Harras
    translit: Sharḥ al-ʻAqīdah al-Wāsiṭīyah lil-Harrās
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - شرح العقيدة الواسطية
  editions:
    - shamela: 22934
      editor: علوي بن عبد القادر السقاف
      publisher: دار الهجرة
      place: الخبر
      year: 1415
      volumes: 1
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: al-haraka-al-wahhabiyya
  name:
    ar: الحركة الوهابية
    en: al-Haraka al-Wahhabiyya
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 7608
      editor: أحمد بن عبد العزيز بن محمد بن عبد الله التويجري
      publisher: دار السنة
      year: 1428
  review:
    status: model-labelled

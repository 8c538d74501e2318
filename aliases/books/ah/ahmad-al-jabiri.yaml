- id: adab-al-tarbiya-fi-turath-al-al-wa-al-ashab
  name:
    ar: آداب التربية في تراث الآل والأصحاب
    en: Adab al-Tarbiya fi Turath al-Al wa-l-Ashab
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 598
      publisher: مبرة الآل والأصحاب
      place: الكويت
      year: 1437/2016
  review:
    status: model-labelled

- id: jami-ahkam-salat-al-imam
  name:
    ar: جامع أحكام صلاة الإمام
    en: Jami Ahkam Salat al-Imam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30185
  review:
    status: model-labelled

- id: fath-al-mannan-bi-sirat-amir-al-muminin-muawiya
  name:
    ar: فتح المنان بسيرة أمير المؤمنين معاوية بن أبي سفيان
    en: Fath al-Mannan bi-Sirat Amir al-Mu'minin Mu'awiya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 609
  review:
    status: model-labelled

- id: marwiyyat-fadail-ali-ibn-abi-talib-fi-al-mustadrak
  name:
    ar: مرويات فضائل علي بن أبي طالب في المستدرك
    en: Marwiyyat Fada'il Ali ibn Abi Talib fi al-Mustadrak
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 265
      editor: أحمد بن إبراهيم الجابري
      publisher: وزارة الأوقاف والشؤون الإسلامية
      place: الكويت
      year: 1435/2014
  relations:
    study-of:
      - al-mustadrak
  review:
    status: model-labelled

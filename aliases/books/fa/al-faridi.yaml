- id: sharh-al-faridi-ala-alfiyyat-ibn-malik
  name:
    ar: شرح الفارضي على ألفية ابن مالك
    en: Sharh al-Faridi ala Alfiyyat Ibn Malik
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 174
      editor: أبو الكميت محمد مصطفى الخطيب
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1439/2018
      volumes: 4
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  review:
    status: model-labelled

- id: tarikh-al-yaqubi
  name:
    ar: تاريخ اليعقوبي
    en: Tarikh al-Ya'qubi
    translit: Tārīkh al-Yaʻqūbī
  genres:
    - history
  prominence: 4
  aliases:
    english-gloss:
      - The History of al-Ya'qubi
  review:
    status: model-labelled

- id: al-buldan-al-yaqubi
  name:
    ar: البلدان
    en: al-Buldan
    translit: al-Buldān
  genres:
    - geography
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Countries
  translations:
    - language: fr
      title: Les Pays
    - language: tr
      title: Ülkeler Kitabı
  editions:
    - shamela: 10808
      publisher: دار الكتب العلمية
  review:
    status: model-labelled

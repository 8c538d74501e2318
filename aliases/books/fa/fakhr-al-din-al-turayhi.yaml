- id: majma-al-bahrayn-wa-matla-al-nayyirayn
  name:
    ar: مجمع البحرين ومطلع النيرين
    en: Majma al-Bahrayn wa-Matla al-Nayyirayn
  genres:
    - dictionaries
  prominence: 2
  review:
    status: model-labelled

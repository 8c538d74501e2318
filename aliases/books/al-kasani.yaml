- id: badai-al-sanai
  name:
    ar: بدائع الصنائع في ترتيب الشرائع
    en: Bada'i al-Sana'i
  genres:
    - hanafi-fiqh
  prominence: 4
  aliases:
    short-title:
      - بدائع الصنائع
      - البدائع
  editions:
    - shamela: 8183
  relations:
    commentary-on:
      - tuhfat-al-fuqaha
  review:
    status: model-labelled

- id: majma-al-amthal
  name:
    ar: مجمع الأمثال
    en: Majma al-Amthal
  genres:
    - literature
  prominence: 4
  aliases:
    popular-name:
      - أمثال الميداني
  editions:
    - shamela: 12929
  review:
    status: model-labelled

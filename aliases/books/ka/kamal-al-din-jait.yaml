- id: al-islam-wa-huquq-al-insan
  name:
    ar: الإسلام وحقوق الإنسان في ضوء المتغيرات العالمية
    en: al-Islam wa-Huquq al-Insan
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 11752
      publisher: مجلة مجمع الفقه الإسلامي
  review:
    status: model-labelled

- id: hashiyat-al-labadi
  name:
    ar: حاشية اللبدي على نيل المآرب
    en: Hashiyat al-Labadi
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 97809
      editor: محمد سليمان الأشقر
      publisher: دار البشائر الإسلامية
  relations:
    gloss-on:
      - nayl-al-maarib
  ids:
    openiti: 1319IbnYasinLabadiNabulusi.HashiyatCalaNaylMaarib
  review:
    status: model-labelled

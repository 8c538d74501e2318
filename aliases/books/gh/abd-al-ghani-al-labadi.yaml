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
      place: بيروت
      year: 1419/1999
      volumes: 2
  relations:
    gloss-on:
      - nayl-al-maarib
  ids:
    openiti: 1319IbnYasinLabadiNabulusi.HashiyatCalaNaylMaarib
  review:
    status: model-labelled

- id: sharh-tayyibat-al-nashr-abu-al-qasim-al-nuwayri
  name:
    ar: شرح طيبة النشر
    en: Sharh Tayyibat al-Nashr
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 38740
      editor: مجدي محمد سرور سعد باسلوم
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
      volumes: 2
  relations:
    commentary-on:
      - tayyibat-al-nashr
  ids:
    openiti: 0857MuhibbDinNuwayri.SharhTayyibatNashr
  sources:
    - work: kashf
      at: 2/1118
      for:
        - author
    - work: kahhala
      at: 11/286
      for:
        - name
        - author
  review:
    status: model-labelled

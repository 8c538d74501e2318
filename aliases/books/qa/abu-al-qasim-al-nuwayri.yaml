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
  relations:
    commentary-on:
      - tayyibat-al-nashr
  ids:
    openiti: 0857MuhibbDinNuwayri.SharhTayyibatNashr
  review:
    status: model-labelled

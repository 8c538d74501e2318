- id: juz-fihi-muntaqa-min-sirat-ibn-hisham
  name:
    ar: جزء فيه منتقى من سيرة ابن هشام
    en: Juz fihi Muntaqa min Sirat Ibn Hisham
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 12855
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
  relations:
    selection-from:
      - sirat-ibn-hisham
  review:
    status: model-labelled

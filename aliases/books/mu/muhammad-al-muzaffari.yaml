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
      place: بيروت
      year: 1423/2002
      volumes: 1
  relations:
    selection-from:
      - sirat-ibn-hisham
  sources:
    - work: shamela
      at: "12855"
      for:
        - name
        - author
  review:
    status: model-labelled

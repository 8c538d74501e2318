- id: tuhfat-al-muminin
  name:
    ar: تحفة المؤمنين
    en: Tuhfat al-Mu'minin
  language: fa
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/308
      for:
        - name
        - author
    - work: fihrist
      at: work_1072
      for:
        - name
        - author
  review:
    status: model-labelled

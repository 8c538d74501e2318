- id: sullam-al-mutali-ila-ma-yuraf-bihi-ithbat-al-sani
  name:
    ar: سلم المطالع إلى ما يعرف به إثبات الصانع
    en: Sullam al-Mutali ila Ma Yu'raf bihi Ithbat al-Sani
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 8/75
      for:
        - name
        - author
    - work: hadiyya
      at: 1/821
      for:
        - author
  review:
    status: model-labelled

- id: musnad-amat-allah-maryam
  name:
    ar: مسند أمة الله مريم
    en: Musnad Amat Allah Maryam
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5680
      editor: مجدي السيد إبراهيم
      publisher: مكتبة القرآن
      place: القاهرة
  ids:
    openiti: 0758MaryamSittQudatHanbaliyya.Musnad
  sources:
    - work: openiti
      at: 0758MaryamSittQudatHanbaliyya.Musnad
      for:
        - author
    - work: shamela
      at: "5680"
      for:
        - name
        - author
  review:
    status: model-labelled

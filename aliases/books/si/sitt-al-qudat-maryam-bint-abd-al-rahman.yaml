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
  ids:
    openiti: 0758MaryamSittQudatHanbaliyya.Musnad
  review:
    status: model-labelled

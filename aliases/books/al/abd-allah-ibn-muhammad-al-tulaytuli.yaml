- id: al-radd-ala-ibn-masarra-abd-allah-ibn-muhammad-al-tulaytuli
  name:
    ar: الرد على ابن مسرة لعبد الله بن محمد الطليطلي
    en: al-Radd ala Ibn Masarra li-Abd Allah ibn Muhammad al-Tulaytuli
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/448
      for:
        - author
      says:
        name: كتاب الرد على محمد بن عبد الله بن مسرة أكثر فيه من الحديث والشواهد
  review:
    status: model-labelled

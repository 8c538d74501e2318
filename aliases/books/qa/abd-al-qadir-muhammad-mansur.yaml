- id: mawsuat-ulum-al-quran
  name:
    ar: موسوعة علوم القرآن
    en: Mawsu'at Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38103
      publisher: دار القلم العربي
      place: حلب
      year: 1422/2002
  review:
    status: model-labelled

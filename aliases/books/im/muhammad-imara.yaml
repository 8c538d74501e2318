- id: taqrir-ilmi
  name:
    ar: تقرير علمي رد على كتاب مستعدين للمجاوبة
    en: Taqrir Ilmi
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 11398
      year: 1430
  review:
    status: model-labelled

- id: shubuhat-hawla-al-quran
  name:
    ar: شبهات حول القرآن
    en: Shubuhat hawla al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1414
  review:
    status: model-labelled

- id: diayat-mukaththafa-didd-al-shaykh-muhammad-ibn-abd-al-wahhab
  name:
    ar: دعايات مكثفة ضد الشيخ محمد بن عبد الوهاب
    en: Di'ayat Mukaththafa didd al-Shaykh Muhammad ibn Abd al-Wahhab
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 11188
      publisher: مكتبة الفرقان
      year: 1400/1980
  review:
    status: model-labelled

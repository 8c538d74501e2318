- id: ayat-itab-al-mustafa
  name:
    ar: آيات عتاب المصطفى في ضوء العصمة والاجتهاد
    en: Ayat Itab al-Mustafa
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 29736
      publisher: جامعة الملك عبد العزيز
      year: 1426/2005
  review:
    status: model-labelled

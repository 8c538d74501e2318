- id: itimad-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab
  name:
    ar: اعتماد دعوة الشيخ محمد بن عبد الوهاب على الكتاب والسنة
    en: I'timad Da'wat al-Shaykh Muhammad ibn Abd al-Wahhab
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7510
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      year: 1411/1991
  review:
    status: model-labelled

- id: ihtisab-al-shaykh-muhammad-ibn-abd-al-wahhab
  name:
    ar: احتساب الشيخ محمد بن عبد الوهاب
    en: Ihtisab al-Shaykh Muhammad ibn Abd al-Wahhab
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7487
  review:
    status: model-labelled

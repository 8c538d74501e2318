- id: itimad-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab-salih-ibn-abd-al-rahman-al-atram
  name:
    ar: اعتماد دعوة الشيخ محمد بن عبد الوهاب على الكتاب والسنة
    en: I'timad Da'wat al-Shaykh Muhammad ibn Abd al-Wahhab
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7507
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      year: 1411/1991
  review:
    status: model-labelled

- id: al-asila-wa-al-ajwiba-fi-al-aqida
  name:
    ar: الأسئلة والأجوبة في العقيدة
    en: al-As'ila wa-l-Ajwiba fi al-Aqida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36500
      publisher: دار الوطن
      place: الرياض
      year: 1413
  review:
    status: model-labelled

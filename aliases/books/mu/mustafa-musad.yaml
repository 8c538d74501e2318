- id: athar-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab-fi-harakat-uthman-ibn-fudi
  name:
    ar: أثر دعوة الشيخ محمد بن عبد الوهاب في حركة عثمان بن فودي الإصلاحية في غرب أفريقيا
    en: Athar Da'wat al-Shaykh Muhammad ibn Abd al-Wahhab fi Harakat Uthman ibn Fudi
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 7482
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      year: 1411/1991
  review:
    status: model-labelled

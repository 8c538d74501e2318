- id: muhammad-ibn-abd-al-wahhab-muslih-mazlum
  name:
    ar: محمد بن عبد الوهاب مصلح مظلوم ومفترى عليه
    en: Muhammad ibn Abd al-Wahhab Muslih Mazlum
  language: ur
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1510
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      year: 1404/1984
  review:
    status: model-labelled

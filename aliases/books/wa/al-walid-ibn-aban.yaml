- id: al-musnad-al-muallal-al-walid-ibn-aban
  name:
    ar: المسند المعلل للوليد بن أبان
    en: al-Musnad al-Mu'allal li-l-Walid ibn Aban
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 13/169
      for:
        - name
        - author
    - work: idah
      at: 2/483
      for:
        - name
        - author
  review:
    status: model-labelled

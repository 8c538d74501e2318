- id: al-maqamat-al-luzumiyya
  name:
    ar: المقامات اللزومية
    en: al-Maqamat al-Luzumiyya
    translit: al-Maqāmāt al-luzūmīyah
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 12/129
      for:
        - name
        - author
    - work: tdv
      at: esterkuni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-musalsal-li-ibn-al-ashtarkuni
  name:
    ar: المسلسل لابن الأشتركوني
    en: al-Musalsal li-Ibn al-Ashtarkuni
    translit: al-Musalsal li-Ibn al-Ashtarkūnī
  genres:
    - philology
  prominence: 2
  sources:
    - work: tdv
      at: esterkuni
      for:
        - name
        - author
  review:
    status: model-labelled

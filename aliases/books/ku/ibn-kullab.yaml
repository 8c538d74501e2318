- id: khalq-al-afal-ibn-kullab
  name:
    ar: خلق الأفعال لابن كلاب
    en: Khalq al-Af'al li-Ibn Kullab
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/59
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-mutazila-ibn-kullab
  name:
    ar: الرد على المعتزلة لابن كلاب
    en: al-Radd ala al-Mu'tazila li-Ibn Kullab
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/59
      for:
        - name
        - author
  review:
    status: model-labelled

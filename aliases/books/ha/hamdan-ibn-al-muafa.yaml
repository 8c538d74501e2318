- id: sharai-al-iman-hamdan-ibn-al-muafa
  name:
    ar: شرائع الإيمان لحمدان بن المعافى
    en: Shara'i al-Iman li-Hamdan ibn al-Mu'afa
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/335
      for:
        - name
        - author
    - work: idah
      at: 2/43
      for:
        - name
        - author
  review:
    status: model-labelled

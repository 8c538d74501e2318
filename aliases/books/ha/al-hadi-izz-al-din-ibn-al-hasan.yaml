- id: al-inaya-al-tamma
  name:
    ar: العناية التامة
    en: al-Inaya al-Tamma
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/280
      for:
        - name
        - author
    - work: hadiyya
      at: 1/663
      for:
        - name
        - author
    - work: idah
      at: 2/126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kanz-al-rashad-al-hadi-izz-al-din-ibn-al-hasan
  name:
    ar: كنز الرشاد للهادي عز الدين بن الحسن
    en: Kanz al-Rashad li-l-Hadi Izz al-Din ibn al-Hasan
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/280
      for:
        - name
        - author
    - work: hadiyya
      at: 1/663
      for:
        - name
        - author
    - work: idah
      at: 2/385
      for:
        - name
        - author
  review:
    status: model-labelled

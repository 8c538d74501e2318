- id: kanz-al-laali
  name:
    ar: كنز اللآلي
    en: Kanz al-La'ali
    translit: Kanz al-laʼālī
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/323
      for:
        - name
        - author
    - work: idah
      at: 2/387
      for:
        - name
        - author
    - work: kahhala
      at: 4/12
      for:
        - name
        - author
  review:
    status: model-labelled

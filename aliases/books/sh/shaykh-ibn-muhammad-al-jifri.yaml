- id: kanz-al-barahin-al-kasbiyya
  name:
    ar: كنز البراهين الكسبية
    en: Kanz al-Barahin al-Kasbiyya
    translit: Kanz al-barāhīn al-kasbīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/420
      for:
        - name
        - author
    - work: idah
      at: 2/384
      for:
        - name
        - author
    - work: kahhala
      at: 4/312
      for:
        - name
        - author
  review:
    status: model-labelled

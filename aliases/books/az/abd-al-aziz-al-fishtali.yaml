- id: madad-al-jaysh
  name:
    ar: مدد الجيش
    en: Madad al-Jaysh
    translit: Madad al-jaysh
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/584
      for:
        - name
        - author
    - work: idah
      at: 2/455
      for:
        - name
        - author
    - work: kahhala
      at: 5/260
      for:
        - name
        - author
  review:
    status: model-labelled

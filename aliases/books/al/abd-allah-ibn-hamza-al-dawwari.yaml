- id: madin-al-jawahir-fi-ikhraj-al-damair
  name:
    ar: معدن الجواهر في إخراج الضمائر
    en: Ma'din al-Jawahir fi Ikhraj al-Dama'ir
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/50
      for:
        - name
        - author
  review:
    status: model-labelled

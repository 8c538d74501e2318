- id: al-sikbaj-wa-fadailuha
  name:
    ar: السكباج وفضائلها
    en: al-Sikbaj wa-Fada'iluha
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 6/236
      for:
        - name
        - author
    - work: hadiyya
      at: 1/646
      for:
        - name
        - author
  review:
    status: model-labelled

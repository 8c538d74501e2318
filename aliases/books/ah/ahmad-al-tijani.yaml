- id: jawharat-al-kamal
  name:
    ar: جوهرة الكمال
    en: Jawharat al-Kamal
    translit: Jawharat al-kamāl
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/183
      for:
        - name
        - author
    - work: idah
      at: 1/386
      for:
        - name
        - author
    - work: kahhala
      at: 2/143
      for:
        - name
        - author
  review:
    status: model-labelled

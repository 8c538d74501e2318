- id: manahij-al-maarif
  name:
    ar: مناهج المعارف
    en: Manahij al-Ma'arif
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/138
      for:
        - name
        - author
    - work: hadiyya
      at: 1/255
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tatmim-al-ifsah-fi-tartib-al-idah
  name:
    ar: تتميم الإفصاح في ترتيب الإيضاح
    en: Tatmim al-Ifsah fi Tartib al-Idah
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/255
      for:
        - name
        - author
  review:
    status: model-labelled

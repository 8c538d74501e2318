- id: diwan-al-zarif
  name:
    ar: ديوان الظريف
    en: Diwan al-Zarif
    translit: Dīwān al-Ẓarīf
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0688ShabZarif.Diwan
  sources:
    - work: tdv
      at: tilimsani-sabbuzzarif
      for:
        - name
        - author
    - work: openiti
      at: 0688ShabZarif.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqamat-al-ushshaq
  name:
    ar: مقامات العشاق
    en: Maqamat al-Ushshaq
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 10/53
      for:
        - name
        - author
    - work: kashf
      at: 2/1786
      for:
        - name
        - author
  review:
    status: model-labelled

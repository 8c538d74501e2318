- id: masari-al-ushshaq
  name:
    ar: مصارع العشاق
    en: Masari al-Ushshaq
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 26549
      publisher: دار صادر
      place: بيروت
  ids:
    openiti: 0500IbnAhmadSarrajBaghdadi.MasaricCushshaq
  sources:
    - work: hadiyya
      at: 1/253
      for:
        - name
        - author
    - work: kahhala
      at: 3/131
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zuhd-al-sudan
  name:
    ar: زهد السودان
    en: Zuhd al-Sudan
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 3/131
      for:
        - name
        - author
    - work: hadiyya
      at: 1/253
      for:
        - name
        - author
    - work: kashf
      at: 2/957
      for:
        - name
        - author
  review:
    status: model-labelled

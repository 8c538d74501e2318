- id: al-bad-wa-al-tarikh
  name:
    ar: البدء والتاريخ
    en: al-Bad wa-l-Tarikh
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Creation and History
  editions:
    - shamela: 12318
      editor: كلمان هوار
      publisher: Ernest Leroux
      place: Paris
      year: 1899-1919 CE
      volumes: 6
  sources:
    - work: kahhala
      at: 12/294
      for:
        - name
        - author
    - work: zirikli
      at: المقدسي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mizan-al-tasrif
  name:
    ar: ميزان التصريف
    en: Mizan al-Tasrif
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 12/26
      for:
        - name
        - author
    - work: hadiyya
      at: 2/225
      for:
        - name
        - author
    - work: kashf
      at: 2/1918
      for:
        - name
        - author
    - work: idah
      at: 2/612
      for:
        - name
        - author
  review:
    status: model-labelled

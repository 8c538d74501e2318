- id: al-kamil-fi-al-ansab
  name:
    ar: الكامل في الأنساب
    en: al-Kamil fi al-Ansab
    translit: al-Kāmil fī al-ansāb
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kashf
      at: 2/1381
      for:
        - name
        - author
    - work: hadiyya
      at: 1/235
      for:
        - name
        - author
    - work: kahhala
      at: 3/56
      for:
        - name
        - author
  review:
    status: model-labelled

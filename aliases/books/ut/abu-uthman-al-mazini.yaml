- id: al-tasrif-al-mazini
  name:
    ar: التصريف
    en: al-Tasrif
  genres:
    - grammar
  prominence: 2
  note: Preserved within Ibn Jinni's commentary, al-Munsif.
  sources:
    - work: hadiyya
      at: 1/234
      for:
        - name
        - author
    - work: kahhala
      at: 3/71
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "63"
      for:
        - name
        - author
  review:
    status: model-labelled

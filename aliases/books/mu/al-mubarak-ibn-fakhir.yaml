- id: al-muallim-fi-al-nahw
  name:
    ar: المعلم في النحو
    en: al-Mu'allim fi al-Nahw
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 8/172
      for:
        - name
        - author
    - work: hadiyya
      at: 2/2
      for:
        - name
        - author
    - work: kashf
      at: 2/1741
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mabahith-al-durriyya
  name:
    ar: المباحث الدرية في بيان السنة الشمسية والقمرية
    en: al-Mabahith al-Durriyya fi Bayan al-Sana al-Shamsiyya wa-l-Qamariyya
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/235
      for:
        - name
        - author
    - work: hadiyya
      at: 2/534
      for:
        - name
        - author
  review:
    status: model-labelled

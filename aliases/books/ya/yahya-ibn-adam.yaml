- id: al-kharaj-yahya-ibn-adam
  name:
    ar: الخراج
    en: al-Kharaj
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 26647
      publisher: المطبعة السلفية
      year: 1384
  ids:
    openiti: 0203YahyaIbnAdam.Kharaj
  sources:
    - work: hadiyya
      at: 2/514
      for:
        - name
        - author
    - work: kahhala
      at: 13/185
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "283"
      for:
        - name
        - author
  review:
    status: model-labelled

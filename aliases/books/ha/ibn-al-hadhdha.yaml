- id: al-bushra-fi-tabir-al-ruya
  name:
    ar: البشرى في تعبير الرؤيا
    en: al-Bushra fi Ta'bir al-Ru'ya
    translit: al-Bushrá fī taʻbīr al-ruʼyā
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/246
      for:
        - name
        - author
    - work: hadiyya
      at: 2/63
      for:
        - name
        - author
    - work: kahhala
      at: 12/99
      for:
        - name
        - author
  review:
    status: model-labelled

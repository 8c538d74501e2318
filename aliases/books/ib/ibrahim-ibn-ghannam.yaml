- id: tabir-al-ruya
  name:
    ar: تعبير الرؤيا
    en: Ta'bir al-Ru'ya
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 10696
  sources:
    - work: zirikli
      at: ابن غنام
      for:
        - name
        - author
    - work: shamela
      at: "10696"
      for:
        - name
        - author
  review:
    status: model-labelled

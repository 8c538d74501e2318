- id: uns-al-mala-bi-wahsh-al-fala
  name:
    ar: أنس الملا بوحش الفلا
    en: Uns al-Mala bi-Wahsh al-Fala
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 5362
  ids:
    openiti: 0784IbnMahmudJalalDinQahiri.UnsMala
  sources:
    - work: hadiyya
      at: 2/172
      for:
        - name
        - author
    - work: kahhala
      at: 12/8
      for:
        - name
        - author
  review:
    status: model-labelled

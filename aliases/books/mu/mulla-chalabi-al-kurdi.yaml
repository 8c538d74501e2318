- id: unmudhaj-fi-sab-masail
  name:
    ar: أنموذج في سبع مسائل من سبعة فنون
    en: Unmudhaj fi Sab Masa'il min Sab'at Funun
    translit: Unmūdhaj fī sabʻ masāʼil min sabʻat funūn
  genres:
    - compendia
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/287
      for:
        - author
      says:
        name: أنموذج في سبعة مسائل من سبعة فنون
    - work: idah
      at: 1/136
      for:
        - name
        - author
    - work: kahhala
      at: 10/309
      for:
        - name
        - author
  review:
    status: model-labelled

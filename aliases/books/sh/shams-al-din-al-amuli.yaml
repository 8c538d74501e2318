- id: nafais-al-funun
  name:
    ar: نفائس الفنون
    en: Nafa'is al-Funun
  language: fa
  genres:
    - compendia
  prominence: 2
  sources:
    - work: kashf
      at: 2/1966
      for:
        - name
        - author
    - work: hadiyya
      at: 2/159
      for:
        - name
        - author
    - work: kahhala
      at: 9/67
      for:
        - name
        - author
  review:
    status: model-labelled

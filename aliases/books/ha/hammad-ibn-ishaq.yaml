- id: tarikat-al-nabi
  name:
    ar: تركة النبي
    en: Tarikat al-Nabi
  genres:
    - sira
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 22657
      editor: أكرم ضياء العمري
      year: 1404
  ids:
    openiti: 0267HammadIbnIshaq.TarikatNabi
  sources:
    - work: openiti
      at: 0267HammadIbnIshaq.TarikatNabi
      for:
        - author
    - work: shamela
      at: "22657"
      for:
        - name
        - author
  review:
    status: model-labelled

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
  ids:
    openiti: 0267HammadIbnIshaq.TarikatNabi
  review:
    status: model-labelled

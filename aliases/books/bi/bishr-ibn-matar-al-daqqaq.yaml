- id: hadith-bishr-ibn-matar
  name:
    ar: حديث بشر بن مطر
    en: Hadith Bishr ibn Matar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29709
  ids:
    openiti: 0262IbnMatarWasiti.Hadith
  sources:
    - work: shamela
      at: "29709"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: min-hadith-abd-al-samad-al-tasti
  name:
    ar: من حديث عبد الصمد الطستي
    en: Min Hadith Abd al-Samad al-Tasti
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 28853
  ids:
    openiti: 0346IbnCaliTasti.Hadith
  sources:
    - work: shamela
      at: "28853"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: min-hadith-malik-ibn-anas
  name:
    ar: من حديث مالك بن أنس
    en: Min Hadith Malik ibn Anas
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21696
  ids:
    openiti: 0443IbnCaliBasri.HadithMalik
  sources:
    - work: openiti
      at: 0443IbnCaliBasri.HadithMalik
      for:
        - author
    - work: shamela
      at: "21696"
      for:
        - name
        - author
  review:
    status: model-labelled

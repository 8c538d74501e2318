- id: nuskhat-al-sari-ibn-sahl
  name:
    ar: نسخة السري بن سهل
    en: Nuskhat al-Sari ibn Sahl
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 28851
  ids:
    openiti: 0346IbnSahlJundisaburi.Nuskha
  sources:
    - work: openiti
      at: 0346IbnSahlJundisaburi.Nuskha
      for:
        - author
    - work: shamela
      at: "28851"
      for:
        - name
        - author
  review:
    status: model-labelled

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
  review:
    status: model-labelled

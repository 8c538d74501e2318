- id: hadith-ishaq-al-dabari-an-abd-al-razzaq
  name:
    ar: حديث إسحاق الدبري عن عبد الرزاق
    en: Hadith Ishaq al-Dabari an Abd al-Razzaq
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30427
  ids:
    openiti: 0285IbnIbrahimSancani.Hadith
  sources:
    - work: shamela
      at: "30427"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-amir-al-muminin-muawiya
  name:
    ar: فضائل أمير المؤمنين معاوية
    en: Fada'il Amir al-Mu'minin Mu'awiya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21647
  ids:
    openiti: 0406IbnMuhammadSaqati.FadailMucawiya
  sources:
    - work: openiti
      at: 0406IbnMuhammadSaqati.FadailMucawiya
      for:
        - author
    - work: shamela
      at: "21647"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-abi-ali-al-madaini
  name:
    ar: فوائد أبي علي المدائني
    en: Fawa'id Abi Ali al-Mada'ini
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29713
  ids:
    openiti: 0310IbnCaliMadaini.Fawaid
  sources:
    - work: shamela
      at: "29713"
      for:
        - author
  review:
    status: model-labelled

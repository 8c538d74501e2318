- id: fawaid-abi-ali-ibn-fadala
  name:
    ar: فوائد أبي علي بن فضالة
    en: Fawa'id Abi Ali ibn Fadala
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29750
  ids:
    openiti: 0420IbnMuhammadIbnFadala.Fawaid
  sources:
    - work: shamela
      at: "29750"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-adam-ibn-abi-iyas
  name:
    ar: جزء آدم بن أبي إياس
    en: Juz Adam ibn Abi Iyas
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29703
  ids:
    openiti: 0221IbnAbiIyasCasqalani.Juz
  sources:
    - work: shamela
      at: "29703"
      for:
        - name
        - author
  review:
    status: model-labelled

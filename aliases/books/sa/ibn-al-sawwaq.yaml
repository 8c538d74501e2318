- id: min-hadith-abi-mansur-muhammad-ibn-muhammad-ibn-uthman-al-sawwaq
  name:
    ar: من حديث أبي منصور محمد بن محمد بن عثمان السواق
    en: Min Hadith Abi Mansur Muhammad ibn Muhammad ibn Uthman al-Sawwaq
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21690
  ids:
    openiti: 0440IbnMuhammadSawwaq.Hadith
  sources:
    - work: shamela
      at: "21690"
      for:
        - name
        - author
  review:
    status: model-labelled

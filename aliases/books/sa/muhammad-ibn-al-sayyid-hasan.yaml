- id: al-ramuz-ala-al-sihah
  name:
    ar: الراموز على الصحاح
    en: al-Ramuz ala al-Sihah
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7051
      editor: محمد علي عبد الكريم الرديني
      publisher: دار أسامة
      place: دمشق
      year: 1986 CE
  relations:
    study-of:
      - al-sihah
  ids:
    openiti: 0866MuhammadIbnSayyidHasan.RamuzCalaSihah
  sources:
    - work: kashf
      at: 1/831
      for:
        - author
  review:
    status: model-labelled

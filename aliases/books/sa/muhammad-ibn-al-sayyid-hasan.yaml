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
  relations:
    study-of:
      - al-sihah
  ids:
    openiti: 0866MuhammadIbnSayyidHasan.RamuzCalaSihah
  review:
    status: model-labelled

- id: inba-al-hasr
  name:
    ar: إنباء الهصر بأبناء العصر
    en: Inba al-Hasr
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30026
  sources:
    - work: kahhala
      at: 7/89
      for:
        - author
  review:
    status: model-labelled

- id: nuzhat-al-nufus-wa-al-abdan
  name:
    ar: نزهة النفوس والأبدان في تواريخ الزمان
    en: Nuzhat al-Nufus wa-l-Abdan fi Tawarikh al-Zaman
    translit: Nuzhat al-nufūs wa-al-abdān fī tawārīkh al-zamān
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 7/89
      for:
        - name
        - author
    - work: tdv
      at: hatib-el-cevheri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-shawkat-al-bukhari
  name:
    ar: ديوان شوكت البخاري
    en: Diwan Shawkat al-Bukhari
    translit: Dīwān Shawkat al-Bukhārī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20650
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: al-zuhd-waki
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 21545
  review:
    status: model-labelled

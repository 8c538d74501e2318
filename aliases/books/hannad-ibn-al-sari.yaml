- id: al-zuhd-hannad
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 13027
  review:
    status: model-labelled

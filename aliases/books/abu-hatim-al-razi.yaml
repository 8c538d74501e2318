- id: al-zuhd-abu-hatim
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 3525
  review:
    status: model-labelled

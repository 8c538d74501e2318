- id: al-shuyuiyya-fi-al-mizan
  name:
    ar: الشيوعية في الميزان
    en: al-Shuyu'iyya fi al-Mizan
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10412
  review:
    status: model-labelled

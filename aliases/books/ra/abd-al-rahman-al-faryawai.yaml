- id: al-haraka-al-salafiyya-wa-dawruha-fi-ihya-al-sunna
  name:
    ar: الحركة السلفية ودورها في إحياء السنة
    en: al-Haraka al-Salafiyya wa-Dawruha fi Ihya al-Sunna
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10343
  review:
    status: model-labelled

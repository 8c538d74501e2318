- id: al-haraka-al-salafiyya-wa-dawruha-fi-ihya-al-sunna
  name:
    ar: الحركة السلفية ودورها في إحياء السنة
    en: al-Haraka al-Salafiyya wa-Dawruha fi Ihya al-Sunna
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10343
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1400/1980
  review:
    status: model-labelled

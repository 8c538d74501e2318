- id: al-shir-fi-daw-al-sharia-al-islamiyya
  name:
    ar: الشعر في ضوء الشريعة الإسلامية
    en: al-Shi'r fi Daw al-Shari'a al-Islamiyya
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10409
  review:
    status: model-labelled

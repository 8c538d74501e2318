- id: al-shir-fi-daw-al-sharia-al-islamiyya
  name:
    ar: الشعر في ضوء الشريعة الإسلامية
    en: al-Shi'r fi Daw al-Shari'a al-Islamiyya
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10409
      publisher: الجامعة الإسلامية
      year: 1397/1977
      volumes: 1
  review:
    status: model-labelled

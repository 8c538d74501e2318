- id: al-maqamat-al-zayniyya
  name:
    ar: المقامات الزينية
    en: al-Maqamat al-Zayniyya
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 644
  ids:
    openiti: 0701IbnNasrAllahJazari.Maqamat
  review:
    status: model-labelled

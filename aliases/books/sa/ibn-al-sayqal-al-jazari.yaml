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
  sources:
    - work: hadiyya
      at: 2/465
      for:
        - name
        - author
  review:
    status: model-labelled

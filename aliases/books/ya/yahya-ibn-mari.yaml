- id: al-maqamat-al-masihiyya
  name:
    ar: المقامات المسيحية
    en: al-Maqamat al-Masihiyya
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1791
      for:
        - name
        - author
  review:
    status: model-labelled

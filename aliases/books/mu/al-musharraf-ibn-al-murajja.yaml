- id: fadail-al-quds-wa-al-sham
  name:
    ar: فضائل القدس والشام
    en: Fada'il al-Quds wa-l-Sham
    translit: Faḍāʼil al-Quds wa-al-Shām
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1277
      for:
        - name
        - author
    - work: hadiyya
      at: 2/432
      for:
        - name
        - author
    - work: kahhala
      at: 12/235
      for:
        - name
        - author
  review:
    status: model-labelled

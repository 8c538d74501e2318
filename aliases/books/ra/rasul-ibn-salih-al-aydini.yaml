- id: al-fatawa-al-adliyya
  name:
    ar: الفتاوى العدلية
    en: al-Fatawa al-Adliyya
    translit: al-Fatāwá al-ʻAdlīyah
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1226
      for:
        - name
        - author
    - work: hadiyya
      at: 1/368
      for:
        - name
        - author
    - work: kahhala
      at: 4/157
      for:
        - name
        - author
  review:
    status: model-labelled

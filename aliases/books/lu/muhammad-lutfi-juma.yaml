- id: al-shihab-al-rasid
  name:
    ar: الشهاب الراصد
    en: al-Shihab al-Rasid
    translit: al-Shihāb al-rāṣid
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 11/166
      for:
        - name
        - author
  review:
    status: model-labelled

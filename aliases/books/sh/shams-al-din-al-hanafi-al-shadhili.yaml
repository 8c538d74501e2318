- id: al-rawd-al-nasiq-fi-ilm-al-tariq
  name:
    ar: الروض النسيق في علم الطريق
    en: al-Rawd al-Nasiq fi Ilm al-Tariq
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 9/201
      for:
        - name
        - author
    - work: hadiyya
      at: 2/195
      for:
        - author
  review:
    status: model-labelled

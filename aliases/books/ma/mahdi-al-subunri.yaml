- id: al-rahma-fi-al-tibb-wa-al-hikma
  name:
    ar: الرحمة في الطب والحكمة
    en: al-Rahma fi al-Tibb wa-l-Hikma
    translit: al-Raḥmah fī al-ṭibb wa-al-ḥikmah
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/836
      for:
        - name
        - author
    - work: hadiyya
      at: 2/484
      for:
        - name
        - author
    - work: kahhala
      at: 10/300
      for:
        - name
        - author
    - work: fihrist
      at: work_2028
      for:
        - name
        - author
  review:
    status: model-labelled

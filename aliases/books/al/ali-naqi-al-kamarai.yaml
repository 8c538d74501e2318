- id: al-maqasid-al-aliya
  name:
    ar: المقاصد العالية في الحكمة اليمانية
    en: al-Maqasid al-Aliya fi al-Hikma al-Yamaniyya
    translit: al-Maqāṣid al-ʻāliyah fī al-ḥikmah al-Yamānīyah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/757
      for:
        - author
    - work: idah
      at: 2/532
      for:
        - author
    - work: kahhala
      at: 7/255
      for:
        - name
        - author
    - work: fihrist
      at: work_9927
      for:
        - name
        - author
  review:
    status: model-labelled

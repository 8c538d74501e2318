- id: al-mawahib-al-aliyya-min-rabb-al-bariyya-li-hall-alfaz-al-ajurrumiyya
  name:
    ar: المواهب العلية من رب البرية لحل ألفاظ الآجرومية
    en: al-Mawahib al-Aliyya min Rabb al-Bariyya li-Hall Alfaz al-Ajurrumiyya
    translit: al-Mawāhib al-ʻalīyah min Rabb al-barīyah li-ḥall alfāẓ al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: idah
      at: 2/602
      for:
        - name
        - author
    - work: kahhala
      at: 9/296
      for:
        - name
        - author
  review:
    status: model-labelled

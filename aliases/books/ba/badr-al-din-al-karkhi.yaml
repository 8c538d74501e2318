- id: al-lawami-al-badriyya
  name:
    ar: اللوامع البدرية على التحفة القدسية
    en: al-Lawami al-Badriyya ala al-Tuhfa al-Qudsiyya
    translit: al-Lawāmiʻ al-Badrīyah ʻalá al-Tuḥfah al-Qudsīyah
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/263
      for:
        - name
        - author
    - work: idah
      at: 2/414
      for:
        - name
        - author
    - work: kahhala
      at: 11/261
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-burhaniyya
  name:
    ar: الدرة البرهانية في نظم المقدمة الآجرومية
    en: al-Durra al-Burhaniyya fi Nazm al-Muqaddima al-Ajurrumiyya
    translit: al-Durrah al-Burhānīyah fī naẓm al-Muqaddimah al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 1
  relations:
    versification-of:
      - al-ajurrumiyya
  sources:
    - work: hadiyya
      at: 1/27
      for:
        - name
        - author
    - work: kahhala
      at: 1/124
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-abid-ibrahim-ibn-wali-al-maqdisi
  name:
    ar: تحفة العبيد لإبراهيم بن والي المقدسي
    en: Tuhfat al-Abid li-Ibrahim ibn Wali al-Maqdisi
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/27
      for:
        - name
        - author
    - work: idah
      at: 1/254
      for:
        - name
        - author
  review:
    status: model-labelled

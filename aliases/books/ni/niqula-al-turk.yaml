- id: tamalluk-jumhur-al-faransawiyya-al-aqtar-al-misriyya-wa
  name:
    ar: تملك جمهور الفرنساوية الأقطار المصرية والبلاد الشامية
    en: Tamalluk Jumhur al-Faransawiyya al-Aqtar al-Misriyya wa-l-Bilad al-Shamiyya
    translit: Tamalluk jumhūr al-Faransāwīyah al-aqṭār al-Miṣrīyah wa-al-bilād al-Shāmīyah
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/118
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hadaiq-al-wardiyya-fi-manaqib-aimmat-al-zaydiyya
  name:
    ar: الحدائق الوردية في مناقب أئمة الزيدية
    en: al-Hada'iq al-Wardiyya fi Manaqib A'immat al-Zaydiyya
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 4/83
      for:
        - name
        - author
  review:
    status: model-labelled

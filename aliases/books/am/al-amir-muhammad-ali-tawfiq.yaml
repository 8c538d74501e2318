- id: al-rihla-al-shamiyya
  name:
    ar: الرحلة الشامية
    en: al-Rihla al-Shamiyya
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 37027
  ids:
    openiti: 1374MuhammadCaliTawfiq.RihlaShamiyya
  sources:
    - work: kahhala
      at: 11/46
      for:
        - name
        - author
  review:
    status: model-labelled

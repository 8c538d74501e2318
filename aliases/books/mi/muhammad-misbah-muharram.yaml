- id: natijat-al-malumat-fi-al-qada-wa-l-muhakamat
  name:
    ar: نتيجة المعلومات في القضاء والمحاكمات
    en: Natijat al-Ma'lumat fi al-Qada wa-l-Muhakamat
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 12/23
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sukuk-al-huquqiyya
  name:
    ar: الصكوك الحقوقية
    en: al-Sukuk al-Huquqiyya
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 12/23
      for:
        - name
        - author
  review:
    status: model-labelled

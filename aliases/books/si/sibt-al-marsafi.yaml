- id: al-jawhar-al-khass
  name:
    ar: الجوهر الخاص في أجوبة مسائل كلمة الإخلاص
    en: al-Jawhar al-Khass fi Ajwibat Masa'il Kalimat al-Ikhlas
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 11/257
      for:
        - author
    - work: hadiyya
      at: 2/246
      for:
        - author
    - work: idah
      at: 1/382
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqdis-al-fuad-an-itiqad-al-hulul-wa-l-ittihad
  name:
    ar: تقديس الفؤاد عن اعتقاد الحلول والاتحاد
    en: Taqdis al-Fu'ad an I'tiqad al-Hulul wa-l-Ittihad
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 11/257
      for:
        - name
        - author
    - work: hadiyya
      at: 2/246
      for:
        - name
        - author
    - work: idah
      at: 1/313
      for:
        - author
  review:
    status: model-labelled

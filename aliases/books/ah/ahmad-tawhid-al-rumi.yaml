- id: majmuat-al-faraid-wa-lubb-al-fawaid
  name:
    ar: مجموعة الفرائد ولب الفوائد
    en: Majmu'at al-Fara'id wa-Lubb al-Fawa'id
  language: ota
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/180
      for:
        - name
        - author
    - work: hadiyya
      at: 1/187
      for:
        - name
        - author
    - work: idah
      at: 2/439
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majalis-al-fuqaha-wa-munazaratuhum
  name:
    ar: مجالس الفقهاء ومناظراتهم
    en: Majalis al-Fuqaha wa-Munazaratuhum
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/96
      for:
        - name
        - author
    - work: idah
      at: 2/429
      for:
        - author
      says:
        name: مجالس الفقهاء
  review:
    status: model-labelled

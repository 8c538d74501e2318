- id: al-malhama-al-bajurbaqiyya
  name:
    ar: الملحمة الباجربقية
    en: al-Malhama al-Bajurbaqiyya
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 10/160
      for:
        - name
        - author
  review:
    status: model-labelled

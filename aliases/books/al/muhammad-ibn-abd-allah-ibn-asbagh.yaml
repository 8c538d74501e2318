- id: al-badai-wa-l-asrar
  name:
    ar: البدائع والأسرار في حقيقة الرد والانتصار
    en: al-Bada'i wa-l-Asrar fi Haqiqat al-Radd wa-l-Intisar
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 10/201
      for:
        - name
        - author
    - work: hadiyya
      at: 2/176
      for:
        - name
        - author
  review:
    status: model-labelled

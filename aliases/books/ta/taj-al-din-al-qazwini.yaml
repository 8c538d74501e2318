- id: al-muhit-bi-fatawa-aqtar-al-basit
  name:
    ar: المحيط بفتاوى أقطار البسيط
    en: al-Muhit bi-Fatawa Aqtar al-Basit
    translit: al-Muḥīṭ bi-fatāwá aqṭār al-basīṭ
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/719
      for:
        - name
        - author
    - work: kahhala
      at: 7/181
      for:
        - name
        - author
  review:
    status: model-labelled

- id: afat-al-wuaz
  name:
    ar: آفات الوعاظ
    en: Afat al-Wu''az
    translit: Āfāt al-wuʻʻāẓ
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/131
      for:
        - name
        - author
    - work: hadiyya
      at: 1/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tatimmat-al-tatimma
  name:
    ar: تتمة التتمة
    en: Tatimmat al-Tatimma
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/248
      for:
        - name
        - author
    - work: hadiyya
      at: 1/204
      for:
        - name
        - author
  review:
    status: model-labelled

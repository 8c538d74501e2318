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

- id: nizam-al-qada-wa-l-idara
  name:
    ar: نظام القضاء والإدارة
    en: Nizam al-Qada wa-l-Idara
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 2/51
      for:
        - name
        - author
  review:
    status: model-labelled

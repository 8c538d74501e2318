- id: al-lahn-al-khafi
  name:
    ar: اللحن الخفي
    en: al-Lahn al-Khafi
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 13/131
      for:
        - name
        - author
    - work: hadiyya
      at: 2/503
      for:
        - name
        - author
    - work: kashf
      at: 2/1548
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ramiza
  name:
    ar: الرامزة
    en: al-Ramiza
  genres:
    - prosody
  prominence: 2
  aliases:
    popular-name:
      - الخزرجية
      - القصيدة الخزرجية
  sources:
    - work: kashf
      at: 1/830
      for:
        - name
        - author
    - work: hadiyya
      at: 1/460
      for:
        - name
        - author
  review:
    status: model-labelled

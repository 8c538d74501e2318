- id: al-ilhamat-al-rabbaniyya-wa-l-mawaiz-al-halwaniyya
  name:
    ar: الإلهامات الربانية والمواعظ الحلوانية
    en: al-Ilhamat al-Rabbaniyya wa-l-Mawa'iz al-Halwaniyya
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/299
      for:
        - name
        - author
    - work: hadiyya
      at: 1/597
      for:
        - name
        - author
    - work: idah
      at: 1/123
      for:
        - name
        - author
  review:
    status: model-labelled

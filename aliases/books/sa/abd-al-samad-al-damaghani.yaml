- id: al-jawhara-al-khalisa-an-al-shawaib
  name:
    ar: الجوهرة الخالصة عن الشوائب
    en: al-Jawhara al-Khalisa an al-Shawa'ib
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 5/235
      for:
        - name
        - author
    - work: hadiyya
      at: 1/574
      for:
        - name
        - author
    - work: idah
      at: 1/385
      for:
        - name
        - author
  review:
    status: model-labelled

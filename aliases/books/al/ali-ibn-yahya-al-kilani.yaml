- id: al-rihla-al-makkiyya-ali-ibn-yahya-al-kilani
  name:
    ar: الرحلة المكية لعلي بن يحيى الكيلاني
    en: al-Rihla al-Makkiyya li-Ali ibn Yahya al-Kilani
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 7/259
      for:
        - name
        - author
    - work: hadiyya
      at: 1/763
      for:
        - name
        - author
    - work: idah
      at: 1/551
      for:
        - name
        - author
  review:
    status: model-labelled

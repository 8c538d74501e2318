- id: al-futuhat-al-rabbaniyya-bi-sharh-hizb-al-fardaniyya
  name:
    ar: الفتوحات الربانية بشرح حزب الفردانية
    en: al-Futuhat al-Rabbaniyya bi-Sharh Hizb al-Fardaniyya
    translit: al-Futūḥāt al-rabbānīyah bi-sharḥ Ḥizb al-fardānīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/598
      for:
        - name
        - author
    - work: kahhala
      at: 5/294
      for:
        - name
        - author
  review:
    status: model-labelled

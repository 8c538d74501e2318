- id: tarikh-fuqaha-tulaytila-wa-qudatiha
  name:
    ar: تاريخ فقهاء طليطلة وقضاتها
    en: Tarikh Fuqaha Tulaytila wa-Qudatiha
    translit: Tārīkh fuqahāʼ Ṭulayṭilah wa-quḍātihā
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/81
      for:
        - author
    - work: kahhala
      at: 1/269
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-fuqaha
  name:
    ar: طبقات الفقهاء من أصحاب الإمام أحمد
    en: Tabaqat al-Fuqaha min Ashab al-Imam Ahmad
    translit: Ṭabaqāt al-fuqahāʼ min aṣḥāb al-Imām Aḥmad
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/124
      for:
        - name
        - author
  review:
    status: model-labelled

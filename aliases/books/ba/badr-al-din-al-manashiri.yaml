- id: zanbil-al-amal-al-saliha
  name:
    ar: زنبيل الأعمال الصالحة
    en: Zanbil al-A'mal al-Saliha
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 11/300
      for:
        - name
        - author
    - work: hadiyya
      at: 2/291
      for:
        - author
  review:
    status: model-labelled

- id: raf-al-mushkilat-an-hukm-ibahat-sama-al-alat
  name:
    ar: رفع المشكلات عن حكم إباحة سماع الآلات
    en: Raf al-Mushkilat an Hukm Ibahat Sama al-Alat
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 6/231
      for:
        - name
        - author
    - work: hadiyya
      at: 1/643
      for:
        - name
        - author
  review:
    status: model-labelled

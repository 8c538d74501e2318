- id: sur-al-sharia-fi-intiqad-ahl-al-haya-wa-l-tabia
  name:
    ar: سور الشريعة في انتقاد أهل الهيئة والطبيعة
    en: Sur al-Shari'a fi Intiqad Ahl al-Hay'a wa-l-Tabi'a
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 1/100
      for:
        - name
        - author
  review:
    status: model-labelled

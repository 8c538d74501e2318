- id: al-tanjiz-fi-tashih-al-tajiz
  name:
    ar: التنجيز في تصحيح التعجيز
    en: al-Tanjiz fi Tashih al-Ta'jiz
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 11/280
      for:
        - name
        - author
  review:
    status: model-labelled

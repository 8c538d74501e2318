- id: al-isagha-li-l-tasrih-bi-l-musht-al-maruf-bi-l-bagha
  name:
    ar: الإساغة للتسريح بالمشط المعروف بالباغة
    en: al-Isagha li-l-Tasrih bi-l-Musht al-Ma'ruf bi-l-Bagha
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 5/85
      for:
        - name
        - author
    - work: hadiyya
      at: 1/502
      for:
        - name
        - author
    - work: idah
      at: 1/68
      for:
        - name
        - author
  review:
    status: model-labelled

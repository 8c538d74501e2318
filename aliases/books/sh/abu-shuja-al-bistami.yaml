- id: adab-al-marid-wa-al-aid
  name:
    ar: أدب المريض والعائد
    en: Adab al-Marid wa-l-A'id
    translit: Adab al-marīḍ wa-al-ʻāʼid
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/784
      for:
        - name
        - author
    - work: kahhala
      at: 7/313
      for:
        - name
        - author
  review:
    status: model-labelled

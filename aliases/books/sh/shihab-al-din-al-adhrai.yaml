- id: al-tawassut-wa-al-fath-bayna-al-rawda-wa-al-sharh
  name:
    ar: التوسط والفتح بين الروضة والشرح
    en: al-Tawassut wa-l-Fath bayna al-Rawda wa-l-Sharh
    translit: al-Tawassuṭ wa-al-fatḥ bayna al-Rawḍah wa-al-Sharḥ
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/115
      for:
        - name
        - author
    - work: kahhala
      at: 1/210
      for:
        - name
        - author
    - work: tdv
      at: ezrai
      for:
        - name
        - author
  review:
    status: model-labelled

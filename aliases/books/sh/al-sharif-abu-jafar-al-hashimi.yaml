- id: ruus-al-masail-al-sharif-abu-jafar-al-hashimi
  name:
    ar: رؤوس المسائل للشريف أبو جعفر الهاشمي
    en: Ru'us al-Masa'il li-l-Sharif Abu Ja'far al-Hashimi
  genres:
    - hanbali-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 5/110
      for:
        - name
        - author
  review:
    status: model-labelled

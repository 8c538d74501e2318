- id: al-matnan-fi-ilmay-al-mantiq-wa-l-bayan
  name:
    ar: المتنان في علمي المنطق والبيان
    en: al-Matnan fi Ilmay al-Mantiq wa-l-Bayan
  genres:
    - logic
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 6/147
      for:
        - name
        - author
    - work: hadiyya
      at: 1/490
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wadih-fi-al-nahw-abd-allah-baha-al-din-al-alusi
  name:
    ar: الواضح في النحو لعبد الله بهاء الدين الآلوسي
    en: al-Wadih fi al-Nahw li-Abd Allah Baha al-Din al-Alusi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 6/147
      for:
        - name
        - author
    - work: hadiyya
      at: 1/490
      for:
        - name
        - author
  review:
    status: model-labelled

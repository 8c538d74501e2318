- id: al-madkhal-al-saghir-fi-al-nahw
  name:
    ar: المدخل الصغير في النحو
    en: al-Madkhal al-Saghir fi al-Nahw
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 2/230
      for:
        - name
        - author
    - work: hadiyya
      at: 1/200
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-hamza-fi-huduth-al-tashif
  name:
    ar: الرد على حمزة في حدوث التصحيف
    en: al-Radd ala Hamza fi Huduth al-Tashif
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/200
      for:
        - name
        - author
  review:
    status: model-labelled

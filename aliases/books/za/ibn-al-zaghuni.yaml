- id: al-mufradat-ibn-al-zaghuni
  name:
    ar: المفردات
    en: al-Mufradat
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 30143
  review:
    status: model-labelled

- id: ghurar-al-bayan-fi-usul-al-fiqh
  name:
    ar: غرر البيان في أصول الفقه
    en: Ghurar al-Bayan fi Usul al-Fiqh
    translit: Ghurar al-bayān fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/696
      for:
        - name
        - author
    - work: kahhala
      at: 7/144
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-talkhis-fi-al-faraid-li-ibn-al-zaghuni
  name:
    ar: التلخيص في الفرائض لابن الزاغوني
    en: al-Talkhis fi al-Fara'id li-Ibn al-Zaghuni
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/696
      for:
        - name
        - author
    - work: kahhala
      at: 7/144
      for:
        - name
        - author
    - work: tdv
      at: ibnuz-zaguni
      for:
        - name
        - author
  review:
    status: model-labelled

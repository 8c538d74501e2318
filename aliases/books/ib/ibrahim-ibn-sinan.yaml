- id: risala-fi-rasm-al-qutu-al-thalatha
  name:
    ar: رسالة في رسم القطوع الثلاثة
    en: Risala fi Rasm al-Qutu al-Thalatha
    translit: Risālah fī rasm al-quṭūʻ al-thalāthah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibrahim-b-sinan-b-sabit
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alat-al-azlal
  name:
    ar: آلات الأظلال
    en: Alat al-Azlal
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/6
      for:
        - name
        - author
    - work: kashf
      at: 2/1396
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aghrad-kitab-al-majisti
  name:
    ar: أغراض كتاب المجسطي
    en: Aghrad Kitab al-Majisti
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/36
      for:
        - name
        - author
    - work: hadiyya
      at: 1/6
      for:
        - name
        - author
  review:
    status: model-labelled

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

- id: naqsh-i-hayat
  name:
    ar: نقش حيات
    en: Naqsh-i Hayat
  language: ur
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled

- id: al-shihab-al-thaqib-ala-al-mustariq-al-kadhib
  name:
    ar: الشهاب الثاقب على المسترق الكاذب
    en: al-Shihab al-Thaqib ala al-Mustariq al-Kadhib
    translit: al-Shihāb al-thāqib ʻalá al-mustariq al-kādhib
  language: ur
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: medeni-huseyin-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

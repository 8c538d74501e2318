- id: al-minah-al-badiya
  name:
    ar: المنح البادية في الأسانيد العالية
    en: al-Minah al-Badiya fi al-Asanid al-Aliya
    translit: al-Minaḥ al-bādiyah fī al-asānīd al-ʻāliyah
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/316
      for:
        - name
        - author
    - work: idah
      at: 2/576
      for:
        - name
        - author
    - work: kahhala
      at: 10/92
      for:
        - name
        - author
  review:
    status: model-labelled

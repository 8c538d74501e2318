- id: hikmat-al-arifin
  name:
    ar: حكمة العارفين في رد شبه المخالفين
    en: Hikmat al-Arifin fi Radd Shubah al-Mukhalifin
    translit: Ḥikmat al-ʻārifīn fī radd shubah al-mukhālifīn
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/301
      for:
        - name
        - author
    - work: idah
      at: 1/414
      for:
        - name
        - author
    - work: kahhala
      at: 10/101
      for:
        - name
        - author
  review:
    status: model-labelled

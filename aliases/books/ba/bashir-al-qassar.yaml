- id: awwaliyyat-fi-al-hisab
  name:
    ar: أوليات في الحساب
    en: Awwaliyyat fi al-Hisab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 3/47
      for:
        - name
        - author
  review:
    status: model-labelled

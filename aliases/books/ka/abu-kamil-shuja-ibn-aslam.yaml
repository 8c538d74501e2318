- id: al-jabr-wa-al-muqabala-li-abi-kamil
  name:
    ar: الجبر والمقابلة
    en: al-Jabr wa-l-Muqabala
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 4/295
      for:
        - name
        - author
  review:
    status: model-labelled

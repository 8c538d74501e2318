- id: al-jabr-wa-al-muqabala-li-abi-kamil
  name:
    ar: الجبر والمقابلة
    en: al-Jabr wa-al-Muqabala
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled

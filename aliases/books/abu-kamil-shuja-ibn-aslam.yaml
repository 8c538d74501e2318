- id: al-jabr-wa-al-muqabala-li-abi-kamil
  name:
    ar: الجبر والمقابلة لأبي كامل
    en: al-Jabr wa-al-Muqabala li-Abi Kamil
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled

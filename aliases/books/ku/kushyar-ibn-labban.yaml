- id: usul-hisab-al-hind
  name:
    ar: أصول حساب الهند
    en: Usul Hisab al-Hind
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - Principles of Hindu Reckoning
  review:
    status: model-labelled

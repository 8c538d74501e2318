- id: al-lubab-fi-al-hisab-imad-al-din-al-kashi
  name:
    ar: اللباب في الحساب لعماد الدين الكاشي
    en: al-Lubab fi al-Hisab li-Imad al-Din al-Kashi
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/184
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hijab-shariat-allah
  name:
    ar: الحجاب شريعة الله في الإسلام واليهودية والنصرانية
    en: al-Hijab Shari'at Allah
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 9202
  review:
    status: model-labelled

- id: muhammad-fi-al-kutub-al-muqaddasa
  name:
    ar: محمد في الكتب المقدسة
    en: Muhammad fi al-Kutub al-Muqaddasa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 23668
  review:
    status: model-labelled

- id: alam-al-hijaz
  name:
    ar: أعلام الحجاز في القرن الرابع عشر للهجرة
    en: A'lam al-Hijaz
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 850
      year: 1404-1414
      volumes: 4
  review:
    status: model-labelled

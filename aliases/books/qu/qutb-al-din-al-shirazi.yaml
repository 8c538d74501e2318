- id: nihayat-al-idrak
  name:
    ar: نهاية الإدراك في دراية الأفلاك
    en: Nihayat al-Idrak
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    short-title:
      - نهاية الإدراك
  review:
    status: model-labelled

- id: durrat-al-taj
  name:
    ar: درة التاج
    en: Durrat al-Taj
  language: fa
  genres:
    - philosophy
    - compendia
  prominence: 2
  review:
    status: model-labelled

- id: al-tuhfa-al-shahiyya
  name:
    ar: التحفة الشاهية
    en: al-Tuhfa al-Shahiyya
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled

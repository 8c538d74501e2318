- id: al-tuhfa-al-mahdiyya
  name:
    ar: التحفة المهدية شرح العقيدة التدمرية
    en: al-Tuhfa al-Mahdiyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 7260
  relations:
    commentary-on:
      - al-tadmuriyya
  review:
    status: model-labelled

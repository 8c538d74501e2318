- id: misbah-al-zulma
  name:
    ar: مصباح الظلمة وإيضاح الخدمة
    en: Misbah al-Zulma
  genres:
    - compendia
  prominence: 2
  review:
    status: model-labelled

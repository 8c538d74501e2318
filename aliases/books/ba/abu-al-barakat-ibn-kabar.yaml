- id: misbah-al-zulma
  name:
    ar: مصباح الظلمة وإيضاح الخدمة
    en: Misbah al-Zulma
  genres:
    - compendia
  prominence: 2
  sources:
    - work: kahhala
      at: 3/41
      for:
        - name
        - author
  review:
    status: model-labelled

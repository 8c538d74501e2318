- id: dalail-al-khayrat
  name:
    ar: دلائل الخيرات
    en: Dala'il al-Khayrat
  genres:
    - sufism
    - piety
  prominence: 5
  aliases:
    full-title:
      - دلائل الخيرات وشوارق الأنوار في ذكر الصلاة على النبي المختار
    english-gloss:
      - Guide to Goodness
      - Waymarks of Benefits
  review:
    status: model-labelled

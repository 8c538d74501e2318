- id: dalail-al-khayrat
  name:
    ar: دلائل الخيرات
    en: Dala'il al-Khayrat
    translit: Dalāʼil al-khayrāt
  genres:
    - sufism
    - piety
  prominence: 5
  aliases:
    full-title:
      - دلائل الخيرات وشوارق الأنوار في ذكر الصلاة على النبي المختار
    english-title:
      - Guide to Goodness
    english-gloss:
      - Waymarks of Benefits
      - Proofs of Good Deeds
      - Guide to Blessings
  translations:
    - language: tr
      title: Delâilü'l-Hayrât
  ids:
    openiti: 0870Jazuli.DalailKhayrat
  sources:
    - work: hadiyya
      at: 2/204
      for:
        - name
        - author
    - work: kahhala
      at: 10/52
      for:
        - name
        - author
    - work: fihrist
      at: work_268
      for:
        - name
        - author
  review:
    status: model-labelled

- id: abu-shama-muarrikh-dimashq
  name:
    ar: أبو شامة مؤرخ دمشق في عصر الأيوبيين
    en: Abu Shama Mu'arrikh Dimashq
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30091
  review:
    status: model-labelled

- id: sibt-ibn-al-jawzi-al-muarrikh-al-waiz
  name:
    ar: سبط ابن الجوزي المؤرخ الواعظ
    en: Sibt Ibn al-Jawzi al-Mu'arrikh al-Wa'iz
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30094
  review:
    status: model-labelled

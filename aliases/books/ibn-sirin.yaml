- id: tafsir-al-ahlam
  name:
    ar: تفسير الأحلام
    en: Tafsir al-Ahlam
  genres:
    - other-sciences
  prominence: 4
  aliases:
    full-title:
      - منتخب الكلام في تفسير الأحلام
    popular-name:
      - تفسير الأحلام الكبير
    english-gloss:
      - The Interpretation of Dreams
  editions:
    - shamela: 21615
  note: A later compilation that circulates under Ibn Sirin's name.
  review:
    status: model-labelled

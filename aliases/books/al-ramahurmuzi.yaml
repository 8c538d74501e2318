- id: al-muhaddith-al-fasil
  name:
    ar: المحدث الفاصل بين الراوي والواعي
    en: al-Muhaddith al-Fasil
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - المحدث الفاصل
  editions:
    - shamela: 13059
      editor: محمد عجاج الخطيب
      canonical: true
      reason: The edition whose pages are usually cited.
    - shamela: 52
      editor: أبو زيد
  review:
    status: model-labelled

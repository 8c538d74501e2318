- id: al-dawa-al-islahiyya-fi-bilad-najd
  name:
    ar: الدعوة الإصلاحية في بلاد نجد على يد الإمام محمد بن عبد الوهاب وأعلامها من بعده
    en: al-Da'wa-l-Islahiyya fi Bilad Najd
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 7615
      publisher: دار التدمرية
      year: 1424/2004
  review:
    status: model-labelled

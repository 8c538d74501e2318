- id: hadhihi-akhlaquna
  name:
    ar: هذه أخلاقنا حين نكون مؤمنين حقا
    en: Hadhihi Akhlaquna
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17083
      publisher: دار طيبة
      place: الرياض
      year: 1417/1997
  review:
    status: model-labelled

- id: tadwin-al-sunna-wa-manzilatuha
  name:
    ar: تدوين السنة ومنزلتها
    en: Tadwin al-Sunna wa-Manzilatuha
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 10057
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1399
  review:
    status: model-labelled

- id: ilm-al-jarh-wa-al-tadil
  name:
    ar: علم الجرح والتعديل
    en: Ilm al-Jarh wa-l-Ta'dil
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 4895
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1400
  review:
    status: model-labelled

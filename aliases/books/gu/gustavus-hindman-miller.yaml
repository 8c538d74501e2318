- id: mawsuat-tafsir-al-ahlam
  name:
    ar: موسوعة تفسير الأحلام
    en: Mawsu'at Tafsir al-Ahlam
  language: en
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 230
  review:
    status: model-labelled

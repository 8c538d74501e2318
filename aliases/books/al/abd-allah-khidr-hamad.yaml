- id: al-kifaya-fi-al-tafsir-bi-al-mathur-wa-al-diraya
  name:
    ar: الكفاية في التفسير بالمأثور والدراية
    en: al-Kifaya fi al-Tafsir bi-l-Ma'thur wa-l-Diraya
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 151008
      publisher: دار القلم
      place: بيروت
      year: 1438/2017
      volumes: 8
  review:
    status: model-labelled

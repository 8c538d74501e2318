- id: nafahat-al-nasamat
  name:
    ar: نفحات النسمات في وصول إهداء الثواب للأموات
    en: Nafahat al-Nasamat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 26925
  ids:
    openiti: 0710IbnIbrahimShamsDinSuruji.NafahatNasamat
  review:
    status: model-labelled

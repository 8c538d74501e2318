- id: al-muntaqa-min-musnad-al-muqillin
  name:
    ar: المنتقى من مسند المقلين
    en: al-Muntaqa min Musnad al-Muqillin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13072
  ids:
    openiti: 0351IbnAhmadSijzi.MuntaqaMinMusnadMuqillin
  review:
    status: model-labelled

- id: al-mahasin-al-barqi
  name:
    ar: المحاسن
    en: al-Mahasin
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  review:
    status: model-labelled

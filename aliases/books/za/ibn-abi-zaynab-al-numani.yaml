- id: al-ghayba-li-al-numani
  name:
    ar: الغيبة
    en: al-Ghayba
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - الغيبة للنعماني
  review:
    status: model-labelled

- id: al-madkhal-ila-jami-al-tirmidhi
  name:
    ar: المدخل إلى جامع الترمذي
    en: al-Madkhal ila Jami al-Tirmidhi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1231
      publisher: دار المحدث
      place: الرياض
      year: 1442/2021
      volumes: 2
  relations:
    study-of:
      - sunan-al-tirmidhi
  review:
    status: model-labelled

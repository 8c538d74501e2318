- id: iqd-al-jawahir-al-thamina
  name:
    ar: عقد الجواهر الثمينة في مذهب عالم المدينة
    en: Iqd al-Jawahir al-Thamina
    translit: ʻIqd al-jawāhir al-thamīnah fī madhhab ʻālim al-Madīnah
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - عقد الجواهر الثمينة
      - الجواهر الثمينة
  editions:
    - shamela: 14594
  ids:
    openiti: 0616IbnShash.CiqdJawahir
  review:
    status: model-labelled

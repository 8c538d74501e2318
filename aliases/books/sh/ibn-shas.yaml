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
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1423/2003
      volumes: 3
  ids:
    openiti: 0616IbnShash.CiqdJawahir
  sources:
    - work: kashf
      at: 1/613
      for:
        - author
    - work: hadiyya
      at: 1/459
      for:
        - author
    - work: kahhala
      at: 6/158
      for:
        - author
  review:
    status: model-labelled

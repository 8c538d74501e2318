- id: dawhat-al-nashir
  name:
    ar: دوحة الناشر لمحاسن من كان بالمغرب من مشايخ القرن العاشر
    en: Dawhat al-Nashir li-Mahasin Man Kana bi-l-Maghrib min Mashayikh al-Qarn al-Ashir
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - دوحة الناشر
  sources:
    - work: kahhala
      at: 11/31
      for:
        - name
        - author
    - work: idah
      at: 1/482
      for:
        - name
        - author
  review:
    status: model-labelled

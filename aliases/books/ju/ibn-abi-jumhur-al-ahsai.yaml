- id: awali-al-laali
  name:
    ar: عوالي اللآلي
    en: Awali al-La'ali
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    popular-name:
      - غوالي اللآلي
  review:
    status: model-labelled

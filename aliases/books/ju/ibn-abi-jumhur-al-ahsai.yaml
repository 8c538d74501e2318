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
  sources:
    - work: idah
      at: 2/151
      for:
        - name
        - author
    - work: hadiyya
      at: 2/207
      for:
        - author
  review:
    status: model-labelled

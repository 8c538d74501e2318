- id: al-maqsad-al-mahmud-fi-talkhis-al-uqud
  name:
    ar: المقصد المحمود في تلخيص العقود
    en: al-Maqsad al-Mahmud fi Talkhis al-Uqud
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    popular-name:
      - وثائق الجزيري
  sources:
    - work: kahhala
      at: 7/261
      for:
        - author
      says:
        name: يعرف بوثائق الجزيري
  review:
    status: model-labelled

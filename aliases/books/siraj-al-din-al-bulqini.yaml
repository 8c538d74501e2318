- id: mahasin-al-istilah
  name:
    ar: محاسن الاصطلاح
    en: Mahasin al-Istilah
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    popular-name:
      - مقدمة ابن الصلاح ومحاسن الاصطلاح
  editions:
    - shamela: 29878
  relations:
    commentary-on:
      - muqaddimat-ibn-al-salah
  review:
    status: model-labelled

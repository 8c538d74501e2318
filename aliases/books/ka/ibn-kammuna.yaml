- id: tanqih-al-abhath-li-al-milal-al-thalath
  name:
    ar: تنقيح الأبحاث للملل الثلاث
    en: Tanqih al-Abhath li-l-Milal al-Thalath
  genres:
    - sects
  prominence: 2
  aliases:
    english-title:
      - Examination of the Three Faiths
  review:
    status: model-labelled

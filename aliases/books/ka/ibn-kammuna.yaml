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
  sources:
    - work: kashf
      at: 1/495
      for:
        - author
    - work: hadiyya
      at: 1/385
      for:
        - author
    - work: kahhala
      at: 4/214
      for:
        - author
  review:
    status: model-labelled

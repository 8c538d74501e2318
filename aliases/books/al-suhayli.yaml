- id: al-rawd-al-unuf
  name:
    ar: الروض الأنف
    en: al-Rawd al-Unuf
  genres:
    - sira
  prominence: 4
  aliases:
    full-title:
      - الروض الأنف في شرح السيرة النبوية
  editions:
    - shamela: 6864
      editor: عبد الرحمن الوكيل
      canonical: true
      reason: Al-Wakil's annotated edition, the fullest text among the rows.
    - shamela: 1514
      editor: تدمري
  relations:
    commentary-on:
      - sirat-ibn-hisham
  review:
    status: model-labelled

- id: nataij-al-fikr
  name:
    ar: نتائج الفكر في النحو
    en: Nata'ij al-Fikr
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - نتائج الفكر
  editions:
    - shamela: 613
  review:
    status: model-labelled

- id: ahkam-al-ibadat-al-mutarattiba-ala-tulu-al-fajr-al-thani
  name:
    ar: أحكام العبادات المترتبة على طلوع الفجر الثاني
    en: Ahkam al-Ibadat al-Mutarattiba ala Tulu al-Fajr al-Thani
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 14526
      publisher: دار ابن الجوزي
      year: 1429
  review:
    status: model-labelled

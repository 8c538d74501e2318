- id: sharh-zad-al-mustaqni-al-shinqiti
  name:
    ar: شرح زاد المستقنع للشنقيطي
    en: Sharh Zad al-Mustaqni li-l-Shinqiti
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 7696
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 37545
      publisher: الإفتاء
  relations:
    commentary-on:
      - zad-al-mustaqni
  review:
    status: model-labelled

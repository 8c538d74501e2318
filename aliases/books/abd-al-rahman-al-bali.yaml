- id: kashf-al-mukhaddarat
  name:
    ar: كشف المخدرات لشرح أخصر المختصرات
    en: Kashf al-Mukhaddarat
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - كشف المخدرات
  editions:
    - shamela: 6115
  relations:
    commentary-on:
      - akhsar-al-mukhtasarat
  review:
    status: model-labelled

- id: bidayat-al-abid
  name:
    ar: بداية العابد وكفاية الزاهد
    en: Bidayat al-Abid
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - بداية العابد
  editions:
    - shamela: 147661
      publisher: ركائز
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 29796
      editor: العجمي
  review:
    status: model-labelled

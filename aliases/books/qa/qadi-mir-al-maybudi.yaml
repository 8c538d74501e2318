- id: sharh-hidayat-al-hikma-li-al-maybudi
  name:
    ar: شرح هداية الحكمة للميبدي
    en: Sharh Hidayat al-Hikma li-l-Maybudi
  genres:
    - philosophy
  prominence: 2
  relations:
    commentary-on:
      - hidayat-al-hikma
  sources:
    - work: kashf
      at: 2/2029
      for:
        - author
  review:
    status: model-labelled

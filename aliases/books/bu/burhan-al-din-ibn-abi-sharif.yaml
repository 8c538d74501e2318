- id: sharh-al-tuhfa-al-qudsiyya-fi-al-faraid
  name:
    ar: شرح التحفة القدسية في الفرائض
    en: Sharh al-Tuhfa al-Qudsiyya fi al-Fara'id
    translit: Sharḥ al-Tuḥfah al-Qudsīyah fī al-farāʼiḍ
  genres:
    - inheritance
  prominence: 2
  relations:
    commentary-on:
      - al-tuhfa-al-qudsiyya-fi-al-faraid
  sources:
    - work: tdv
      at: ibn-ebu-serif-burhaneddin
      for:
        - name
        - author
  review:
    status: model-labelled

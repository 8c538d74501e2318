- id: amal-al-yawm-wa-l-layla-siddiq-ibn-idris-al-madhhiji
  name:
    ar: عمل اليوم والليلة لصديق بن إدريس المذحجي
    en: Amal al-Yawm wa-l-Layla li-Siddiq ibn Idris al-Madhhiji
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/19
      for:
        - name
        - author
    - work: hadiyya
      at: 1/426
      for:
        - name
        - author
    - work: idah
      at: 2/125
      for:
        - name
        - author
  review:
    status: model-labelled

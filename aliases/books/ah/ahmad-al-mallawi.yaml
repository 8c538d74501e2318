- id: sharh-al-samarqandiyya-li-al-mallawi
  name:
    ar: شرح السمرقندية للملوي
    en: Sharh al-Samarqandiyya li-l-Mallawi
    translit: Sharḥ al-Samarqandīyah lil-Mallawī
  genres:
    - rhetoric
  prominence: 2
  relations:
    commentary-on:
      - faraid-al-fawaid
  sources:
    - work: kahhala
      at: 1/278
      for:
        - name
        - author
    - work: fihrist
      at: work_4851
      for:
        - name
        - author
  review:
    status: model-labelled

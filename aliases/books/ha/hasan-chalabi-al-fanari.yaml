- id: hashiya-ala-al-mutawwal-li-hasan-chalabi-al-fanari
  name:
    ar: حاشية على المطول لحسن چلبي الفناري
    en: Hashiya ala al-Mutawwal li-Hasan Chalabi al-Fanari
    translit: Ḥāshiyah ʻalá al-Muṭawwal li-Ḥasan Chalabī al-Fanārī
  genres:
    - rhetoric
  prominence: 2
  relations:
    gloss-on:
      - al-mutawwal
  sources:
    - work: tdv
      at: hasan-celebi-fenari
      for:
        - name
        - author
  review:
    status: model-labelled

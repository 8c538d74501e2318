- id: sharh-al-jumal-li-abi-al-hasan-ibn-al-badhish
  name:
    ar: شرح الجمل لأبي الحسن ابن الباذش
    en: Sharh al-Jumal li-Abi al-Hasan Ibn al-Badhish
    translit: Sharḥ al-Jumal li-Abī al-Ḥasan Ibn al-Bādhish
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-jumal-al-zajjaji
  sources:
    - work: tdv
      at: ibnul-bazis-ebul-hasan
      for:
        - name
        - author
  review:
    status: model-labelled

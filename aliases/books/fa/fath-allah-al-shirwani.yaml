- id: hashiya-ala-sharh-al-mawaqif-li-fath-allah-al-shirwani
  name:
    ar: حاشية على شرح المواقف لفتح الله الشرواني
    en: Hashiya ala Sharh al-Mawaqif li-Fath Allah al-Shirwani
    translit: Ḥāshiyah ʻalá Sharḥ al-Mawāqif li-Fatḥ Allāh al-Shirwānī
  genres:
    - creed
  prominence: 2
  relations:
    gloss-on:
      - sharh-al-mawaqif
  sources:
    - work: tdv
      at: fethullah-es-sirvani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fatawa-li-al-qaffal-al-marwazi
  name:
    ar: الفتاوى للقفال المروزي
    en: al-Fatawa li-l-Qaffal al-Marwazi
    translit: al-Fatāwá lil-Qaffāl al-Marwazī
  genres:
    - fatwas
    - shafii-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: kaffal-abdullah-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-furu-ibn-al-haddad-li-al-qaffal-al-marwazi
  name:
    ar: شرح فروع ابن الحداد للقفال المروزي
    en: Sharh Furu Ibn al-Haddad li-l-Qaffal al-Marwazi
    translit: Sharḥ Furūʻ Ibn al-Ḥaddād lil-Qaffāl al-Marwazī
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-muwalladat-li-ibn-al-haddad-al-misri
  sources:
    - work: tdv
      at: kaffal-abdullah-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

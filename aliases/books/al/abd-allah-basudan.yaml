- id: dhakhirat-al-maad-bi-sharh-ratib-al-haddad
  name:
    ar: ذخيرة المعاد بشرح راتب الحداد
    en: Dhakhirat al-Ma'ad bi-Sharh Ratib al-Haddad
    translit: Dhakhīrat al-maʻād bi-sharḥ Rātib al-Ḥaddād
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - ratib-al-haddad
  sources:
    - work: kahhala
      at: 6/26
      for:
        - author
      says:
        name: ذخيرة المعاد بشرح راتب السيد عبد الله الحداد
  review:
    status: model-labelled

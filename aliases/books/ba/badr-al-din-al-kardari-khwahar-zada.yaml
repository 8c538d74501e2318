- id: sharh-mushkilat-al-quduri
  name:
    ar: شرح مشكلات القدوري
    en: Sharh Mushkilat al-Quduri
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1135
      publisher: التراث الذهبي
      place: الرياض
      year: 1438/2017
      volumes: 2
  relations:
    commentary-on:
      - mukhtasar-al-quduri
  sources:
    - work: shamela
      at: "1135"
      for:
        - name
        - author
  review:
    status: model-labelled

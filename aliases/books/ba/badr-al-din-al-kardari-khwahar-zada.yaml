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

- id: al-jawahir-al-manzuma-fi-usul-al-din
  name:
    ar: الجواهر المنظومة في أصول الدين
    en: al-Jawahir al-Manzuma fi Usul al-Din
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/125
      for:
        - name
        - author
    - work: kashf
      at: 1/617
      for:
        - name
        - author
  review:
    status: model-labelled

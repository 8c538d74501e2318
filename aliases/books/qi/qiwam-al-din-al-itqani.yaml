- id: ghayat-al-bayan-wa-nadirat-al-aqran
  name:
    ar: غاية البيان ونادرة الأقران
    en: Ghayat al-Bayan wa-Nadirat al-Aqran
    translit: Ghāyat al-bayān wa-nādirat al-aqrān
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-hidaya-al-marghinani
  sources:
    - work: hadiyya
      at: 1/839
      for:
        - name
        - author
    - work: kahhala
      at: 8/155
      for:
        - name
        - author
    - work: tdv
      at: itkani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabyin-li-al-itqani
  name:
    ar: التبيين للإتقاني
    en: al-Tabyin li-l-Itqani
    translit: al-Tabyīn lil-Itqānī
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: itkani
      for:
        - name
        - author
  review:
    status: model-labelled

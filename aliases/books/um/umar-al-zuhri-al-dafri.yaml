- id: al-durra-al-munifa
  name:
    ar: الدرة المنيفة
    en: al-Durra al-Munifa
    translit: al-Durrah al-munīfah
  genres:
    - hanafi-fiqh
  prominence: 1
  ids:
    openiti: 1079CumarDafriZuhri.DurraMunifa
  sources:
    - work: openiti
      at: 1079CumarDafriZuhri.DurraMunifa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-al-nafisa
  name:
    ar: الجواهر النفيسة في شرح الدرة المنيفة
    en: al-Jawahir al-Nafisa fi Sharh al-Durra al-Munifa
    translit: al-Jawāhir al-nafīsah fī sharḥ al-Durrah al-munīfah
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-durra-al-munifa
  sources:
    - work: idah
      at: 1/381
      for:
        - name
        - author
    - work: kahhala
      at: 7/303
      for:
        - name
        - author
  review:
    status: model-labelled

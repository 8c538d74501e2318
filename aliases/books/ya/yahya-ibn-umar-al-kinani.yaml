- id: ahkam-al-suq
  name:
    ar: أحكام السوق
    en: Ahkam al-Suq
    translit: Aḥkām al-sūq
  genres:
    - maliki-fiqh
  prominence: 2
  ids:
    openiti: 0289YahyaBinCumarAndalusi.AhkamSuq
  sources:
    - work: tdv
      at: kinani-yahya-b-omer
      for:
        - name
        - author
    - work: openiti
      at: 0289YahyaBinCumarAndalusi.AhkamSuq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirr-i-janan
  name:
    ar: سر جانان
    en: Sirr-i Janan
    translit: Sirr-i jānān
  language: ota
  genres:
    - sufism
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: bayezid-halife
      for:
        - name
        - author
  review:
    status: model-labelled

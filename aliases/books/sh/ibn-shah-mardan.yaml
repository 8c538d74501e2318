- id: hadaiq-al-adab
  name:
    ar: حدائق الآداب
    en: Hada'iq al-Adab
    translit: Ḥadāʼiq al-ādāb
  genres:
    - philology
  prominence: 1
  sources:
    - work: idah
      at: 1/438
      for:
        - author
    - work: openiti
      at: 0600IbnShahMardan.HadaiqAdab
      for:
        - name
        - author
  review:
    status: model-labelled

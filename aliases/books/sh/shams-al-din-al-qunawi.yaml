- id: durar-al-bihar
  name:
    ar: درر البحار
    en: Durar al-Bihar
    translit: Durar al-biḥār
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/746
      for:
        - name
        - author
    - work: hadiyya
      at: 2/172
      for:
        - name
        - author
  review:
    status: model-labelled

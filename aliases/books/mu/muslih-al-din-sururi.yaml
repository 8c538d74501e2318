- id: bahr-al-maarif
  name:
    ar: بحر المعارف
    en: Bahr al-Ma'arif
  language: ota
  genres:
    - prosody
    - rhetoric
  prominence: 1
  sources:
    - work: kashf
      at: 1/226
      for:
        - name
        - author
    - work: hadiyya
      at: 2/434
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-gulistan-li-muslih-al-din-sururi
  name:
    ar: شرح كلستان لمصلح الدين سروري
    en: Sharh Gulistan li-Muslih al-Din Sururi
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - gulistan
  sources:
    - work: hadiyya
      at: 2/434
      for:
        - name
        - author
    - work: fihrist
      at: work_20567
      for:
        - name
        - author
  review:
    status: model-labelled

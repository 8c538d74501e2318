- id: hadaiq-al-sihr
  name:
    ar: حدائق السحر في دقائق الشعر
    en: Hada'iq al-Sihr
  language: fa
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/634
      for:
        - name
        - author
    - work: hadiyya
      at: 2/100
      for:
        - author
  review:
    status: model-labelled

- id: junun-al-majanin
  name:
    ar: جنون المجانين
    en: Junun al-Majanin
  language: fa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 13/96
      for:
        - name
        - author
    - work: hadiyya
      at: 2/493
      for:
        - name
        - author
    - work: idah
      at: 1/370
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-al-hawfi
  name:
    ar: فرائض الحوفي
    en: Fara'id al-Hawfi
    translit: Farāʼiḍ al-Ḥawfī
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1246
      for:
        - name
        - author
    - work: hadiyya
      at: 1/87
      for:
        - name
        - author
  review:
    status: model-labelled

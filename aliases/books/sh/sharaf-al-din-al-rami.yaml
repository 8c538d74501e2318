- id: anis-al-ushshaq
  name:
    ar: أنيس العشاق
    en: Anis al-Ushshaq
    translit: Anīs al-ʻushshāq
  language: fa
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/198
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/286
      for:
        - name
        - author
        - language
    - work: tdv
      at: rami
      for:
        - name
        - author
    - work: fihrist
      at: work_1776
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

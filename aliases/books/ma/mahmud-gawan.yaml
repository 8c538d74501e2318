- id: manazir-al-insha
  name:
    ar: مناظر الإنشاء
    en: Manazir al-Insha
    translit: Manāẓir al-inshāʼ
  language: fa
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1833
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/411
      for:
        - name
        - author
    - work: fihrist
      at: work_291
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: riyad-al-insha
  name:
    ar: رياض الإنشاء
    en: Riyad al-Insha
    translit: Riyāḍ al-inshāʼ
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/935
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/411
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_3582
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

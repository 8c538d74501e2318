- id: riyad-al-shuara
  name:
    ar: رياض الشعراء
    en: Riyad al-Shu'ara
    translit: Riyāḍ al-shuʻarāʼ
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: idah
      at: 1/601
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_21201
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

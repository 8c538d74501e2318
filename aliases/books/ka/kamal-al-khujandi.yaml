- id: diwan-kamal-al-khujandi
  name:
    ar: ديوان كمال الخجندي
    en: Diwan Kamal al-Khujandi
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - author
    - work: fihrist
      at: work_20682
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-kamal-al-khujandi
  name:
    ar: ديوان كمال الخجندي
    en: Diwan Kamal al-Khujandi
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: diwan-parvin-itisami
  name:
    ar: ديوان بروين اعتصامي
    en: Diwan Parvin I'tisami
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

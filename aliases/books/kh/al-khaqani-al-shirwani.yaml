- id: diwan-al-khaqani
  name:
    ar: ديوان الخاقاني
    en: Diwan al-Khaqani
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: tuhfat-al-iraqayn
  name:
    ar: تحفة العراقين
    en: Tuhfat al-Iraqayn
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: diwan-al-khaqani
  name:
    ar: ديوان الخاقاني
    en: Diwan al-Khaqani
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20628
      for:
        - name
        - author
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
  sources:
    - work: hadiyya
      at: 1/10
      for:
        - name
        - author
    - work: fihrist
      at: work_411
      for:
        - name
        - author
  review:
    status: model-labelled

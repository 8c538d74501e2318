- id: diwan-zahir-al-faryabi
  name:
    ar: ديوان ظهير الفاريابي
    en: Diwan Zahir al-Faryabi
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/430
      for:
        - author
    - work: fihrist
      at: work_20638
      for:
        - name
        - author
  review:
    status: model-labelled

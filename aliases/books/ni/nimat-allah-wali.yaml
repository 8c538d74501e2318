- id: diwan-shah-nimat-allah-wali
  name:
    ar: ديوان شاه نعمة الله ولي
    en: Diwan Shah Ni'mat Allah Wali
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: idah
      at: 1/535
      for:
        - author
  review:
    status: model-labelled

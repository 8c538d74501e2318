- id: diwan-qasim-al-anwar
  name:
    ar: ديوان قاسم الأنوار
    en: Diwan Qasim al-Anwar
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/731
      for:
        - author
    - work: fihrist
      at: work_20631
      for:
        - name
        - author
  review:
    status: model-labelled

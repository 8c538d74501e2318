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

- id: anis-al-arifin-li-al-anwar
  name:
    ar: أنيس العارفين للأنوار
    en: Anis al-Arifin li-l-Anwar
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: kasim-i-envar
      for:
        - name
        - author
    - work: fihrist
      at: work_2773
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

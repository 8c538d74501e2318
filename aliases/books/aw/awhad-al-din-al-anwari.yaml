- id: diwan-al-anwari
  name:
    ar: ديوان الأنوري
    en: Diwan al-Anwari
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/777
      for:
        - name
        - author
    - work: fihrist
      at: work_20673
      for:
        - name
        - author
  review:
    status: model-labelled

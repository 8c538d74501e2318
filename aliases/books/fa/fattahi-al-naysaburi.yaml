- id: husn-wa-dil
  name:
    ar: حسن ودل
    en: Husn wa-Dil
  language: fa
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - Beauty and Heart
  sources:
    - work: hadiyya
      at: 2/528
      for:
        - name
        - author
    - work: fihrist
      at: work_21036
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talim-al-mutaallim
  name:
    ar: تعليم المتعلم طريق التعلم
    en: Ta'lim al-Muta'allim
  genres:
    - piety
  prominence: 4
  aliases:
    short-title:
      - تعليم المتعلم
    english-title:
      - Instruction of the Student
  review:
    status: model-labelled

- id: talim-al-mutaallim
  name:
    ar: تعليم المتعلم طريق التعلم
    en: Ta'lim al-Muta'allim
    translit: Taʻlīm al-mutaʻallim ṭarīq al-taʻallum
  genres:
    - piety
  prominence: 4
  aliases:
    short-title:
      - تعليم المتعلم
    english-title:
      - Instruction of the Student
    english-gloss:
      - Teaching the Student the Method of Learning
      - Enchiridion Studiosi
  translations:
    - language: id
      title: Bimbingan bagi Penuntut Ilmu Pengetahuan
    - language: tr
      title: Ta'lîmü'l-Müteallim
  sources:
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
  review:
    status: model-labelled

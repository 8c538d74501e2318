- id: al-qadaya-wa-l-ahkam-abd-allah-ibn-ahmad-ibn-amir-al-tai
  name:
    ar: القضايا والأحكام لعبد الله بن أحمد بن عامر الطائي
    en: al-Qadaya wa-l-Ahkam li-Abd Allah ibn Ahmad ibn Amir al-Ta'i
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/25
      for:
        - name
        - author
    - work: hadiyya
      at: 1/439
      for:
        - name
        - author
  review:
    status: model-labelled

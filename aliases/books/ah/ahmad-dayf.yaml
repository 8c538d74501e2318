- id: muqaddima-li-dirasat-balaghat-al-arab
  name:
    ar: مقدمة لدراسة بلاغة العرب
    en: Muqaddima li-Dirasat Balaghat al-Arab
    translit: Muqaddimah li-dirāsat balāghat al-ʻArab
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1364AhmadDayf.MuqaddimaLiDirasatBalaghatCarab
  sources:
    - work: kahhala
      at: 1/319
      for:
        - name
        - author
    - work: openiti
      at: 1364AhmadDayf.MuqaddimaLiDirasatBalaghatCarab
      for:
        - name
        - author
  review:
    status: model-labelled

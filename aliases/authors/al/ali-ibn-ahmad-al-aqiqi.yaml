id: ali-ibn-ahmad-al-aqiqi
name:
  ar: علي بن أحمد العقيقي
  en: Ali ibn Ahmad al-Aqiqi
died: after 298
prominence: 1
tradition: twelver
fields:
  - traditionist
aliases:
  full:
    - علي بن أحمد بن علي بن محمد بن جعفر
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/21
    for:
      - name
    says:
      died: alive in 298
  - work: hadiyya
    at: 1/674
    for:
      - name
    says:
      died: 299
review:
  status: model-labelled

id: adunis
name:
  ar: أدونيس
  en: Adunis
  translit: Adūnīs
prominence: 4
fields:
  - poet
regions:
  - syria
  - europe
aliases:
  full:
    - علي أحمد سعيد
  exonym:
    - Adonis
review:
  status: model-labelled

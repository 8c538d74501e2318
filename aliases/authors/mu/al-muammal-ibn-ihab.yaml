id: al-muammal-ibn-ihab
name:
  ar: المؤمل بن إيهاب
  en: al-Mu'ammal ibn Ihab
died: 254
prominence: 1
aliases:
  full:
    - مؤمل بن إهاب بن عبد العزيز
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الربعي
    - الكوفي
    - الرملي
ids:
  shamela: 505
  openiti: 0254MuammalIbnIhab
sources:
  - work: kahhala
    at: 13/53
    for:
      - died
  - work: hadiyya
    at: 2/483
    for:
      - died
  - work: taqrib
    at: "7030"
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

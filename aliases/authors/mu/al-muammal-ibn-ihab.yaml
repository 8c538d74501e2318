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
  - work: shamela
    for:
      - died
review:
  status: model-labelled

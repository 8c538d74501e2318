id: abd-allah-ibn-ahmad-ibn-amir-al-tai
name:
  ar: عبد الله بن أحمد بن عامر الطائي
  en: Abd Allah ibn Ahmad ibn Amir al-Ta'i
died: 324
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عبد الله بن أحمد بن عامر بن سليمان بن صالح
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 6/25
    for:
      - name
    says:
      died: 245
  - work: hadiyya
    at: 1/439
    for:
      - name
    says:
      died: about 245
review:
  status: model-labelled

id: muhammad-ibn-israil-al-yamani
name:
  ar: محمد ابن إسرائيل اليمني
  en: Muhammad Ibn Isra'il al-Yamani
died: 1015
prominence: 1
regions:
  - yemen
aliases:
  full:
    - محمد بن عبد القادر بن أحمد بن أبي بكر بن إسرائيل
  nisba:
    - اليمني
sources:
  - work: hadiyya
    at: 2/266
    for:
      - name
      - died
review:
  status: model-labelled

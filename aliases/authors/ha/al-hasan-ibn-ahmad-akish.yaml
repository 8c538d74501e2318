id: al-hasan-ibn-ahmad-akish
name:
  ar: الحسن بن أحمد عاكش
  en: al-Hasan ibn Ahmad Akish
  translit: al-Ḥasan ibn Aḥmad ʻĀkish
died: 1290 or 1289
prominence: 2
fields:
  - historian
regions:
  - yemen
aliases:
  full:
    - الحسن بن أحمد بن عبد الله
  nisba:
    - الضمدي
    - التهامي
ids:
  tdv: akis-hasan-b-ahmed
sources:
  - work: kahhala
    at: 3/201
    for:
      - name
    says:
      died: 1289
  - work: tdv
    at: akis-hasan-b-ahmed
    for:
      - name
    says:
      died: 1290
review:
  status: model-labelled

id: taj-al-din-al-fazari
name:
  ar: تاج الدين الفزاري
  en: Taj al-Din al-Fazari
  translit: Tāj al-Dīn al-Fazārī
died: 690
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  known-as:
    - الفركاح
  full:
    - عبد الرحمن بن إبراهيم بن سباع
  kunya:
    - أبو محمد
ids:
  tdv: firkah
sources:
  - work: kahhala
    at: 5/112
    for:
      - name
      - died
  - work: hadiyya
    at: 1/525
    for:
      - name
      - died
  - work: tdv
    at: firkah
    for:
      - name
      - died
review:
  status: model-labelled

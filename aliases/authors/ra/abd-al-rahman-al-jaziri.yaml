id: abd-al-rahman-al-jaziri
name:
  ar: عبد الرحمن الجزيري
  en: Abd al-Rahman al-Jaziri
  translit: ʻAbd al-Raḥmān al-Jazīrī
born: 1299
died: 1360
prominence: 3
tradition: sunni
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - الجزيري
  full:
    - عبد الرحمن بن محمد عوض
  nisba:
    - الجزيري
ids:
  shamela: 1315
sources:
  - work: kahhala
    at: 5/186
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

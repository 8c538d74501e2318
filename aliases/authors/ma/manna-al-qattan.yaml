id: manna-al-qattan
name:
  ar: مناع القطان
  en: Manna al-Qattan
  translit: Mannāʻ al-Qaṭṭān
born: about 1344
died: 1420
prominence: 3
tradition: sunni
fields:
  - jurist
regions:
  - egypt
  - najd
aliases:
  full:
    - مناع بن خليل
  nisba:
    - القطان
ids:
  shamela: 997
  tdv: kattan-menna-halil
sources:
  - work: tdv
    at: kattan-menna-halil
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: manna-al-qattan
name:
  ar: مناع القطان
  en: Manna al-Qattan
  translit: Mannāʻ al-Qaṭṭān
born: about 1344
died: 1420
prominence: 3
tradition: sunni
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

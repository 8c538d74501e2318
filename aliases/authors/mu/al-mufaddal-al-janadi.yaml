id: al-mufaddal-al-janadi
name:
  ar: المفضل الجندي
  en: al-Mufaddal al-Janadi
died: 308
prominence: 1
aliases:
  full:
    - المفضل بن محمد بن إبراهيم
  kunya:
    - أبو سعيد
  nisba:
    - الجندي
    - الشعبي
ids:
  shamela: 542
  openiti: 0308AbuSacidJanadi
  tdv: cenedi-mufaddal-b-muhammed
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

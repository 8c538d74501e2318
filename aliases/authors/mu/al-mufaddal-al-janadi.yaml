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
  - work: kahhala
    at: 12/315
    for:
      - name
      - died
  - work: hadiyya
    at: 2/468
    for:
      - name
    says:
      died: 300
  - work: tdv
    at: cenedi-mufaddal-b-muhammed
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

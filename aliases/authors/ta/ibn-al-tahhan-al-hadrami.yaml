id: ibn-al-tahhan-al-hadrami
name:
  ar: ابن الطحان الحضرمي
  en: Ibn al-Tahhan al-Hadrami
died: 416
prominence: 1
regions:
  - egypt
aliases:
  full:
    - يحيى بن علي بن محمد بن إبراهيم
  nisba:
    - الحضرمي
ids:
  shamela: 2925
  openiti: 0416IbnTahhan
sources:
  - work: kahhala
    at: 13/213
    for:
      - name
      - died
  - work: hadiyya
    at: 2/518
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: kamal-al-din-ibn-yunus
name:
  ar: كمال الدين ابن يونس
  en: Kamal al-Din Ibn Yunus
  translit: Kamāl al-Dīn Ibn Yūnus
died: 639
prominence: 2
school: shafii
fields:
  - mathematician
  - jurist
regions:
  - jazira
aliases:
  full:
    - موسى بن يونس بن محمد بن منعة
  kunya:
    - أبو الفتح
  nisba:
    - الموصلي
ids:
  tdv: ibn-yunus-kemaleddin
sources:
  - work: kahhala
    at: 13/51
    for:
      - name
  - work: hadiyya
    at: 2/479
    for:
      - name
      - died
  - work: tdv
    at: ibn-yunus-kemaleddin
    for:
      - name
      - died
  - work: fihrist
    at: person_233532801
    for:
      - name
review:
  status: model-labelled

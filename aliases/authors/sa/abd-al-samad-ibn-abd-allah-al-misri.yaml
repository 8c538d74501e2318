id: abd-al-samad-ibn-abd-allah-al-misri
name:
  ar: عبد الصمد بن عبد الله المصري
  en: Abd al-Samad ibn Abd Allah al-Misri
died: after 1028
prominence: 1
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - عبد الصمد بن عبد الله
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 5/236
    for:
      - name
    says:
      died: alive in 1028
  - work: hadiyya
    at: 1/574
    for:
      - name
review:
  status: model-labelled

id: rayhan-ibn-abd-allah-al-misri
name:
  ar: ريحان بن عبد الله المصري
  en: Rayhan ibn Abd Allah al-Misri
died: after 1141
prominence: 1
fields:
  - grammarian
regions:
  - egypt
aliases:
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 4/176
    for:
      - name
    says:
      died: alive in 1141
  - work: hadiyya
    at: 1/371
    for:
      - name
review:
  status: model-labelled

id: ruba-ibn-al-ajjaj
name:
  ar: رؤبة بن العجاج
  en: Ru'ba ibn al-Ajjaj
died: 145
prominence: 2
regions:
  - iraq
aliases:
  nisba:
    - التميمي
ids:
  tdv: rube-b-accac
sources:
  - work: kahhala
    at: 4/173
    for:
      - name
      - died
  - work: hadiyya
    at: 1/371
    for:
      - name
      - died
  - work: taqrib
    at: "1959"
    for:
      - name
  - work: tdv
    at: rube-b-accac
    for:
      - name
      - died
review:
  status: model-labelled

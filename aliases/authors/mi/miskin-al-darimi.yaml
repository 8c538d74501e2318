id: miskin-al-darimi
name:
  ar: مسكين الدارمي
  en: Miskin al-Darimi
died: 89
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - ربيعة بن عامر بن أنيف
  nisba:
    - التميمي
    - الدارمي
ids:
  tdv: miskin-ed-darimi
sources:
  - work: tdv
    at: miskin-ed-darimi
    for:
      - name
      - died
review:
  status: model-labelled

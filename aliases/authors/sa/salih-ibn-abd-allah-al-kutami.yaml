id: salih-ibn-abd-allah-al-kutami
name:
  ar: صالح بن عبد الله الكتامي
  en: Salih ibn Abd Allah al-Kutami
died: 991
prominence: 1
regions:
  - egypt
aliases:
  full:
    - صالح بن عبد الله
  nisba:
    - الأزهري
sources:
  - work: kahhala
    at: 5/8
    for:
      - name
      - died
  - work: hadiyya
    at: 1/423
    for:
      - name
      - died
review:
  status: model-labelled

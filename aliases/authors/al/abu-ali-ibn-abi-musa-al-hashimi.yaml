id: abu-ali-ibn-abi-musa-al-hashimi
name:
  ar: أبو علي بن أبي موسى الهاشمي
  en: Abu Ali ibn Abi Musa al-Hashimi
died: 428
prominence: 2
school: hanbali
regions:
  - iraq
aliases:
  known-as:
    - ابن أبي موسى
  full:
    - محمد بن أحمد بن أبي موسى
  kunya:
    - أبو علي
  nisba:
    - الهاشمي
    - البغدادي
ids:
  shamela: 2655
  openiti: 0428AbuCaliHashimi
sources:
  - work: hadiyya
    at: 2/69
    for:
      - name
      - school
    says:
      died: 432
  - work: shamela
    for:
      - died
review:
  status: model-labelled

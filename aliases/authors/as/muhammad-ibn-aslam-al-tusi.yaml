id: muhammad-ibn-aslam-al-tusi
name:
  ar: محمد بن أسلم الطوسي
  en: Muhammad ibn Aslam al-Tusi
died: 242
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - محمد بن أسلم بن سالم
  kunya:
    - أبو الحسن
  nisba:
    - الطوسي
    - الكندي
ids:
  shamela: 279
  openiti: 0242IbnAslamTusi
  tdv: muhammed-b-eslem
sources:
  - work: kahhala
    at: 9/52
    for:
      - died
  - work: hadiyya
    at: 2/13
    for:
      - name
      - died
  - work: tdv
    at: muhammed-b-eslem
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

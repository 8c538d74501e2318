id: abu-al-abbas-al-mayurqi
name:
  ar: أبو العباس الميورقي
  en: Abu al-Abbas al-Mayurqi
  translit: Abū al-ʻAbbās al-Mayūrqī
died: 678
prominence: 1
school: maliki
regions:
  - hijaz
aliases:
  full:
    - أحمد بن علي
  nisba:
    - العبدري
sources:
  - work: kahhala
    at: 2/14
    for:
      - name
      - died
  - work: hadiyya
    at: 1/96
    for:
      - name
    says:
      died: 665
review:
  status: model-labelled

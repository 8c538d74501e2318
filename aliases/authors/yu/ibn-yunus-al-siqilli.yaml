id: ibn-yunus-al-siqilli
name:
  ar: ابن يونس الصقلي
  en: Ibn Yunus al-Siqilli
died: 451
prominence: 2
school: maliki
aliases:
  known-as:
    - ابن يونس
  full:
    - محمد بن عبد الله بن يونس
  kunya:
    - أبو بكر
  nisba:
    - الصقلي
    - التميمي
    - المالكي
ids:
  shamela: 2781
  openiti: 0451IbnYunusSiqilli
sources:
  - work: kahhala
    at: 10/252
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: ibrahim-al-marighani
name:
  ar: إبراهيم المارغني
  en: Ibrahim al-Marighani
died: 1349
prominence: 2
school: maliki
aliases:
  known-as:
    - المارغني
  nisba:
    - المارغني
    - التونسي
    - المالكي
ids:
  shamela: 1967
  openiti: 1349IbrahimMarighani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

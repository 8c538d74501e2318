id: rashid-rida
name:
  ar: محمد رشيد رضا
  en: Muhammad Rashid Rida
died: 1354
prominence: 4
aliases:
  known-as:
    - رشيد رضا
    - صاحب المنار
  full:
    - محمد رشيد بن علي رضا
  nisba:
    - القلموني
    - الحسيني
ids:
  shamela: 482
  openiti: 1354RashidRida
  wikidata: Q471046
review:
  status: model-labelled

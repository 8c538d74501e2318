id: rashid-rida
name:
  ar: محمد رشيد رضا
  en: Muhammad Rashid Rida
  translit: Muḥammad Rashīd Riḍā
born: 1282
died: 1354
prominence: 4
tradition: sunni
regions:
  - egypt
  - syria
teachers:
  - muhammad-abduh
aliases:
  known-as:
    - رشيد رضا
  full:
    - محمد رشيد بن علي رضا
  nisba:
    - القلموني
    - الحسيني
  epithet:
    - صاحب المنار
ids:
  shamela: 482
  openiti: 1354RashidRida
  wikidata: Q471046
  viaf: "51716068"
note: Syrian-born reformer in Cairo, editor of the journal al-Manar.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

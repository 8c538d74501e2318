id: rashid-rida
name:
  ar: محمد رشيد رضا
  en: Muhammad Rashid Rida
  translit: Muḥammad Rashīd Riḍā
born: 1282
died: 1354
prominence: 4
tradition: sunni
fields:
  - exegete
  - thinker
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
  tdv: resid-riza
note: Syrian-born reformer in Cairo, editor of the journal al-Manar.
sources:
  - work: kahhala
    at: 9/310
    for:
      - name
      - born
      - died
  - work: zirikli
    at: محمد رشيد رضا
    for:
      - name
      - born
      - died
  - work: tdv
    at: resid-riza
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

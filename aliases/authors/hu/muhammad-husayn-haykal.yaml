id: muhammad-husayn-haykal
name:
  ar: محمد حسين هيكل
  en: Muhammad Husayn Haykal
  translit: Muḥammad Ḥusayn Haykal
born: 1305
died: 1376
prominence: 3
fields:
  - litterateur
  - historian
regions:
  - egypt
aliases:
  known-as:
    - حسين هيكل
  full:
    - محمد بن حسين بن سالم هيكل
ids:
  shamela: 1371
  openiti: 1375MuhammadHusaynHaykal
  lc: n82036376
note: Egyptian writer and politician, not the journalist Muhammad Hasanayn Haykal.
sources:
  - work: kahhala
    at: 9/262
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: muhammad-akansus
name:
  ar: محمد أكنسوس
  en: Muhammad Akansus
  translit: Muḥammad Akansūs
died: 1294
prominence: 2
fields:
  - historian
  - sufi
regions:
  - morocco
aliases:
  full:
    - محمد بن أحمد
  kunya:
    - أبو عبد الله
  nisba:
    - الكنسوسي
    - المراكشي
ids:
  tdv: ekensus
sources:
  - work: kahhala
    at: 8/310
    for:
      - name
      - died
  - work: hadiyya
    at: 2/380
    for:
      - name
      - died
  - work: tdv
    at: ekensus
    for:
      - name
      - died
review:
  status: model-labelled

id: abu-mikhnaf
name:
  ar: أبو مخنف
  en: Abu Mikhnaf
died: 157
prominence: 2
aliases:
  full:
    - لوط بن يحيى بن سعيد
  kunya:
    - أبو مخنف
  nisba:
    - الأزدي
    - الكوفي
ids:
  lc: nr89011404
  tdv: ebu-mihnef
sources:
  - work: hadiyya
    at: 1/841
    for:
      - name
  - work: tdv
    at: ebu-mihnef
    for:
      - name
      - died
review:
  status: model-labelled

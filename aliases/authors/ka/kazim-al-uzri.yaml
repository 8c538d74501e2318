id: kazim-al-uzri
name:
  ar: كاظم الأزري
  en: Kazim al-Uzri
  translit: Kāẓim al-Uzrī
died: 1211 or 1212
prominence: 2
tradition: twelver
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - كاظم بن محمد
  nisba:
    - التميمي
    - البغدادي
ids:
  openiti: 1211KazimUzri
sources:
  - work: kahhala
    at: 8/139
    for:
      - name
    says:
      died: 1212
  - work: openiti
    at: 1211KazimUzri
    for:
      - name
    says:
      died: 1211
review:
  status: model-labelled

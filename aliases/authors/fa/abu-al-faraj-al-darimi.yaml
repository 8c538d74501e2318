id: abu-al-faraj-al-darimi
name:
  ar: أبو الفرج الدارمي
  en: Abu al-Faraj al-Darimi
  translit: Abū al-Faraj al-Dārimī
born: 358
died: 448
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - iraq
  - syria
aliases:
  full:
    - محمد بن عبد الواحد بن محمد
  nisba:
    - البغدادي
ids:
  openiti: 0448IbnCabdWahidDarimi
sources:
  - work: kahhala
    at: 10/266
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/70
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0448IbnCabdWahidDarimi
    for:
      - name
      - died
review:
  status: model-labelled

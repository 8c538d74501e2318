id: abu-al-hasan-ibn-al-qazwini
name:
  ar: أبو الحسن ابن القزويني
  en: Abu al-Hasan Ibn al-Qazwini
  translit: Abū al-Ḥasan Ibn al-Qazwīnī
died: 442
prominence: 1
school: shafii
fields:
  - ascetic
  - traditionist
regions:
  - iraq
aliases:
  full:
    - علي بن عمر بن محمد
  nisba:
    - الحربي
    - البغدادي
ids:
  openiti: 0442AbuHasanQazwini
sources:
  - work: kahhala
    at: 7/160
    for:
      - name
      - died
  - work: hadiyya
    at: 1/689
    for:
      - name
      - died
  - work: openiti
    at: 0442AbuHasanQazwini
    for:
      - name
      - died
review:
  status: model-labelled

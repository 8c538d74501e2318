id: abu-al-hasan-ibn-ibrahim-al-qazwini
name:
  ar: أبو الحسن بن إبراهيم القزويني
  en: Abu al-Hasan ibn Ibrahim al-Qazwini
  translit: Abū al-Ḥasan ibn Ibrāhīm al-Qazwīnī
died: after 1211
prominence: 1
fields:
  - historian
sources:
  - work: fihrist
    at: person_f3375
    for:
      - name
  - work: fihrist
    at: person_129778305
    for:
      - name
review:
  status: model-labelled

id: abu-al-fath-al-subki
name:
  ar: أبو الفتح السبكي
  en: Abu al-Fath al-Subki
  translit: Abū al-Fatḥ al-Subkī
died: 744
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد اللطيف بن يحيى
sources:
  - work: kahhala
    at: 10/193
    for:
      - name
      - died
  - work: hadiyya
    at: 2/151
    for:
      - name
      - died
  - work: fihrist
    at: person_f4090
    for:
      - name
review:
  status: model-labelled

id: ibn-rashid-al-baghdadi
name:
  ar: ابن رشيد البغدادي
  en: Ibn Rashid al-Baghdadi
  translit: Ibn Rashīd al-Baghdādī
died: 662
prominence: 2
school: shafii
fields:
  - preacher
  - poet
aliases:
  full:
    - محمد بن أبي بكر
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 9/114
    for:
      - name
      - died
  - work: hadiyya
    at: 2/127
    for:
      - name
      - died
  - work: fihrist
    at: person_51575810
    for:
      - name
review:
  status: model-labelled

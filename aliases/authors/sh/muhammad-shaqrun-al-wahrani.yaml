id: muhammad-shaqrun-al-wahrani
name:
  ar: محمد شقرون الوهراني
  en: Muhammad Shaqrun al-Wahrani
  translit: Muḥammad Shaqrūn al-Wahrānī
died: 929
prominence: 1
fields:
  - reciter
regions:
  - morocco
aliases:
  kunya:
    - أبو عبد الله
  nisba:
    - المغراوي
ids:
  openiti: 0929MuhammadShaqrunWahrani
sources:
  - work: kahhala
    at: 10/71
    for:
      - name
      - died
  - work: openiti
    at: 0929MuhammadShaqrunWahrani
    for:
      - name
      - died
review:
  status: model-labelled

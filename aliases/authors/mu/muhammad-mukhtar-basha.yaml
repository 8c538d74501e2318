id: muhammad-mukhtar-basha
name:
  ar: محمد مختار باشا
  en: Muhammad Mukhtar Basha
  translit: Muḥammad Mukhtār Bāshā
died: 1315
prominence: 1
fields:
  - astronomer
regions:
  - egypt
sources:
  - work: kahhala
    at: 12/8
    for:
      - name
      - died
review:
  status: model-labelled

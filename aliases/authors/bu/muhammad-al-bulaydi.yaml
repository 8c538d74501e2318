id: muhammad-al-bulaydi
name:
  ar: محمد البليدي
  en: Muhammad al-Bulaydi
  translit: Muḥammad al-Bulaydī
born: 1096
died: 1176
prominence: 2
school: maliki
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد بن محمد
  nisba:
    - الحسني
sources:
  - work: kahhala
    at: 11/275
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: muhammad-durri-basha
name:
  ar: محمد دري باشا
  en: Muhammad Durri Basha
  translit: Muḥammad Durrī Bāshā
born: 1257
died: 1318
prominence: 1
fields:
  - physician
regions:
  - egypt
aliases:
  full:
    - محمد دري بن عبد الرحمن بن أحمد
sources:
  - work: kahhala
    at: 9/300
    for:
      - name
      - born
      - died
review:
  status: model-labelled

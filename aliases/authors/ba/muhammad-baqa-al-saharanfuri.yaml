id: muhammad-baqa-al-saharanfuri
name:
  ar: محمد بقا السهارنفوري
  en: Muhammad Baqa al-Saharanfuri
  translit: Muḥammad Baqā al-Sahāranfūrī
born: 1037
died: 1094
prominence: 2
fields:
  - historian
regions:
  - south-asia
aliases:
  full:
    - محمد بقا بن غلام محمد
ids:
  tdv: muhammed-beka
sources:
  - work: tdv
    at: muhammed-beka
    for:
      - name
      - born
      - died
review:
  status: model-labelled

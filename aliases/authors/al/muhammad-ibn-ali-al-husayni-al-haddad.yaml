id: muhammad-ibn-ali-al-husayni-al-haddad
name:
  ar: محمد بن علي الحسيني الحداد
  en: Muhammad ibn Ali al-Husayni al-Haddad
  translit: Muḥammad ibn ʻAlī al-Ḥusaynī al-Ḥaddād
born: 1282
died: 1357
prominence: 2
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - محمد بن علي بن خلف
sources:
  - work: kahhala
    at: 11/8
    for:
      - name
      - born
      - died
review:
  status: model-labelled

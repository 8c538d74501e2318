id: muhammad-wafa-al-shadhili
name:
  ar: محمد وفا الشاذلي
  en: Muhammad Wafa al-Shadhili
  translit: Muḥammad Wafā al-Shādhilī
born: 702
died: 765
prominence: 2
fields:
  - sufi
  - poet
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد بن محمد
  nisba:
    - السكندري
ids:
  openiti: 0765MuhammadWafa
sources:
  - work: kahhala
    at: 11/279
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/161
    for:
      - name
      - born
    says:
      died: 760
  - work: openiti
    at: 0765MuhammadWafa
    for:
      - name
      - died
review:
  status: model-labelled

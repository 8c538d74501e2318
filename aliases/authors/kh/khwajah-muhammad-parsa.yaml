id: khwajah-muhammad-parsa
name:
  ar: خواجه محمد پارسا
  en: Khwajah Muhammad Parsa
  translit: Khwājah Muḥammad Pārsā
died: 822
prominence: 2
school: hanafi
fields:
  - sufi
regions:
  - central-asia
aliases:
  known-as:
    - خواجه بارسا
  full:
    - محمد بن محمد بن محمود
  nisba:
    - الحافظي
    - البخاري
ids:
  tdv: muhammed-parsa
sources:
  - work: kahhala
    at: 11/300
    for:
      - name
  - work: hadiyya
    at: 2/183
    for:
      - name
      - died
  - work: tdv
    at: muhammed-parsa
    for:
      - name
      - died
  - work: fihrist
    at: person_65292796
    for:
      - name
review:
  status: model-labelled

id: muhammad-ibn-qasim-al-qassar
name:
  ar: محمد بن قاسم القصار
  en: Muhammad ibn Qasim al-Qassar
  translit: Muḥammad ibn Qāsim al-Qaṣṣār
died: 1012
prominence: 2
school: maliki
fields:
  - traditionist
  - genealogist
regions:
  - morocco
aliases:
  full:
    - محمد بن قاسم
  kunya:
    - أبو عبد الله
  nisba:
    - القيسي
    - الفاسي
ids:
  tdv: kassar
sources:
  - work: kahhala
    at: 11/142
    for:
      - name
    says:
      died: 1013
  - work: kahhala
    at: 11/141
    for:
      - name
      - died
  - work: hadiyya
    at: 2/265
    for:
      - name
      - died
  - work: tdv
    at: kassar
    for:
      - name
      - died
review:
  status: model-labelled

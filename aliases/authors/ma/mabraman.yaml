id: mabraman
name:
  ar: مبرمان
  en: Mabraman
  translit: Mabramān
died: 345
prominence: 2
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - محمد بن علي بن إسماعيل
  kunya:
    - أبو بكر
  nisba:
    - العسكري
sources:
  - work: kahhala
    at: 10/307
    for:
      - name
      - died
  - work: hadiyya
    at: 2/42
    for:
      - name
      - died
review:
  status: model-labelled

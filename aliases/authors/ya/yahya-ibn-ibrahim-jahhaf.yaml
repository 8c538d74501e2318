id: yahya-ibn-ibrahim-jahhaf
name:
  ar: يحيى بن إبراهيم جحاف
  en: Yahya ibn Ibrahim Jahhaf
died: 1117
prominence: 1
fields:
  - poet
regions:
  - yemen
aliases:
  full:
    - يحيى بن إبراهيم
  kunya:
    - أبو الحسن
  nisba:
    - الحسني
sources:
  - work: kahhala
    at: 13/182
    for:
      - name
      - died
review:
  status: model-labelled

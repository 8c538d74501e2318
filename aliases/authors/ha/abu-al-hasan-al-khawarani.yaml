id: abu-al-hasan-al-khawarani
name:
  ar: أبو الحسن الخاوراني
  en: Abu al-Hasan al-Khawarani
died: about 571
prominence: 1
fields:
  - grammarian
aliases:
  full:
    - محمد بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - الخاوراني
    - الخلاطي
sources:
  - work: kahhala
    at: 11/213
    for:
      - name
    says:
      died: 571
  - work: hadiyya
    at: 2/98
    for:
      - name
      - died
review:
  status: model-labelled

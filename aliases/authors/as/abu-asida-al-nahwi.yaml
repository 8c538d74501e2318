id: abu-asida-al-nahwi
name:
  ar: أبو عصيدة النحوي
  en: Abu Asida al-Nahwi
  translit: Abū ʻAṣīdah al-Naḥwī
died: 278 or 273
prominence: 1
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - أحمد بن عبيد بن ناصح
  kunya:
    - أبو جعفر
sources:
  - work: kahhala
    at: 1/308
    for:
      - name
    says:
      died: 278
  - work: hadiyya
    at: 1/51
    for:
      - name
    says:
      died: 273
review:
  status: model-labelled

id: zayni-zadah
name:
  ar: زيني زاده
  en: Zayni Zadah
  translit: Zaynī Zādah
died: 1168 or 1172
prominence: 2
fields:
  - grammarian
regions:
  - anatolia
aliases:
  full:
    - حسين بن أحمد
  regional:
    - Zeynîzâde Hüseyin Efendi
ids:
  tdv: zeynizade-huseyin-efendi
sources:
  - work: kahhala
    at: 3/311
    for:
      - name
    says:
      died: 1168
  - work: hadiyya
    at: 1/326
    for:
      - name
    says:
      died: about 1168
  - work: tdv
    at: zeynizade-huseyin-efendi
    for:
      - name
    says:
      died: 1172
  - work: fihrist
    at: person_46622282
    for:
      - name
review:
  status: model-labelled

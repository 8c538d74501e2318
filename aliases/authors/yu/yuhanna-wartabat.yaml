id: yuhanna-wartabat
name:
  ar: يوحنا ورتبات
  en: Yuhanna Wartabat
born: 1242
died: 1326
prominence: 2
tradition: christian
fields:
  - physician
regions:
  - syria
aliases:
  regional:
    - John Wortabet
sources:
  - work: kahhala
    at: 13/264
    for:
      - name
      - born
      - died
review:
  status: model-labelled

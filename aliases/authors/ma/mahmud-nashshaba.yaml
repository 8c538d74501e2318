id: mahmud-nashshaba
name:
  ar: محمود نشابة
  en: Mahmud Nashshaba
born: 1228
died: 1308
prominence: 1
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمود بن محمد بن عبد الدائم
sources:
  - work: kahhala
    at: 12/196
    for:
      - name
      - born
      - died
review:
  status: model-labelled

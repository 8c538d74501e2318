id: muhammad-yasin-al-fadani
name:
  ar: محمد ياسين الفاداني
  en: Muhammad Yasin al-Fadani
born: 1335
died: 1410 or 1411
prominence: 2
school: shafii
regions:
  - hijaz
aliases:
  known-as:
    - علم الدين الفاداني
  full:
    - محمد ياسين بن محمد عيسى
  kunya:
    - أبو الفيض
  laqab:
    - علم الدين
ids:
  shamela: 1618
  tdv: fadani-muhammed-yasin
sources:
  - work: takmila
    at: "563"
    for:
      - name
      - born
    says:
      died: 1410
  - work: tdv
    at: fadani-muhammed-yasin
    for:
      - name
review:
  status: model-labelled

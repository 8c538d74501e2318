id: al-fath-ibn-khaqan-al-andalusi
name:
  ar: الفتح بن خاقان
  en: al-Fath ibn Khaqan
died: 528 or 529
prominence: 2
aliases:
  full:
    - الفتح بن محمد بن عبيد الله بن خاقان
  kunya:
    - أبو نصر
  nisba:
    - القيسي
    - الإشبيلي
ids:
  shamela: 1254
  openiti: 0529FathIbnKhaqan
  wikidata: Q2829213
  viaf: "49581395"
  tdv: feth-b-hakan-el-kaysi
sources:
  - work: kahhala
    at: 8/49
    for:
      - name
    says:
      died: 535
  - work: hadiyya
    at: 1/814
    for:
      - name
    says:
      died: 528
  - work: tdv
    at: feth-b-hakan-el-kaysi
    for:
      - name
    says:
      died: 529
  - work: shamela
    says:
      died: 528
review:
  status: model-labelled

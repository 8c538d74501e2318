id: abu-ali-al-qushayri
name:
  ar: أبو علي القشيري
  en: Abu Ali al-Qushayri
died: 334
prominence: 1
regions:
  - jazira
aliases:
  full:
    - محمد بن سعيد بن عبد الرحمن
  kunya:
    - أبو علي
  nisba:
    - القشيري
    - الحراني
ids:
  shamela: 1842
  openiti: 0334IbnSacidQushayri
  tdv: kuseyri-muhammed-b-said
sources:
  - work: kahhala
    at: 10/31
    for:
      - name
      - died
  - work: hadiyya
    at: 2/37
    for:
      - name
      - died
  - work: tdv
    at: kuseyri-muhammed-b-said
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

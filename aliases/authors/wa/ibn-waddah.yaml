id: ibn-waddah
name:
  ar: ابن وضاح
  en: Ibn Waddah
born: 199
died: 286 or 287
prominence: 2
aliases:
  full:
    - محمد بن وضاح بن بزيع
  kunya:
    - أبو عبد الله
  nisba:
    - القرطبي
    - المرواني
ids:
  shamela: 290
  openiti: 0286IbnWaddahQurtubi
  wikidata: Q6538147
  tdv: ibn-vaddah
sources:
  - work: kahhala
    at: 12/94
    for:
      - name
      - born
    says:
      died: 286
  - work: tdv
    at: ibn-vaddah
    for:
      - name
    says:
      died: 287
  - work: shamela
    says:
      died: 286
review:
  status: model-labelled

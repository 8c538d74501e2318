id: ibn-waddah
name:
  ar: ابن وضاح
  en: Ibn Waddah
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: siddiq-hasan-khan
name:
  ar: صديق حسن خان
  en: Siddiq Hasan Khan
died: 1307
prominence: 3
aliases:
  known-as:
    - القنوجي
    - نواب صديق حسن خان
    - صديق حسن
  full:
    - محمد صديق بن حسن بن علي
  kunya:
    - أبو الطيب
  nisba:
    - القنوجي
    - الحسيني
    - البخاري
ids:
  shamela: 330
  openiti: 1307Qannawji
  wikidata: Q7210785
review:
  status: model-labelled

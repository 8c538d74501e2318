id: ahmad-ibn-ali-al-saffuri
name:
  ar: أحمد بن علي الصفوري
  en: Ahmad ibn Ali al-Saffuri
born: 977
died: 1043
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - أحمد بن علي
  nisba:
    - الحسيني
    - الصفوري
    - الدمشقي
sources:
  - work: kahhala
    at: 2/6
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: tawba-ibn-al-humayyir
name:
  ar: توبة بن الحمير
  en: Tawba ibn al-Humayyir
died: 1st century
prominence: 2
fields:
  - poet
regions:
  - arabia
aliases:
  kunya:
    - أبو حرب
  nisba:
    - العقيلي
    - العامري
ids:
  tdv: tevbe-b-humeyyir
sources:
  - work: tdv
    at: tevbe-b-humeyyir
    for:
      - name
    says:
      died: 55
review:
  status: model-labelled

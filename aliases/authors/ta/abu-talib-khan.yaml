id: abu-talib-khan
name:
  ar: أبو طالب خان
  en: Abu Talib Khan
  translit: Abū Ṭālib Khān
died: 1220 or 1221
prominence: 2
fields:
  - traveller
  - historian
regions:
  - south-asia
aliases:
  full:
    - أبو طالب بن محمد
  nisba:
    - التبريزي
    - الأصفهاني
ids:
  tdv: ebu-talib-han
sources:
  - work: tdv
    at: ebu-talib-han
    for:
      - name
    says:
      died: 1220
  - work: fihrist
    at: person_20819905
    for:
      - name
review:
  status: model-labelled

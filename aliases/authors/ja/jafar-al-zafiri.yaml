id: jafar-al-zafiri
name:
  ar: جعفر الظفيري
  en: Ja'far al-Zafiri
died: 1109
prominence: 1
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - جعفر بن علي بن تاج الدين
  nisba:
    - الظفيري
sources:
  - work: kahhala
    at: 3/141
    for:
      - name
      - died
review:
  status: model-labelled

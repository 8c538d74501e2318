id: ibn-mandawayh
name:
  ar: ابن مندويه
  en: Ibn Mandawayh
  translit: Ibn Mandawayh
died: about 410
prominence: 2
fields:
  - physician
regions:
  - iran
aliases:
  full:
    - أحمد بن عبد الرحمن بن مندويه
  kunya:
    - أبو علي
  nisba:
    - الأصفهاني
ids:
  tdv: ibn-mendeveyh
sources:
  - work: kahhala
    at: 1/269
    for:
      - name
    says:
      died: 410
  - work: tdv
    at: ibn-mendeveyh
    for:
      - name
review:
  status: model-labelled

id: salama-ibn-asim
name:
  ar: سلمة بن عاصم
  en: Salama ibn Asim
died: after 270
prominence: 2
fields:
  - grammarian
regions:
  - iraq
aliases:
  kunya:
    - أبو محمد
  nisba:
    - الكوفي
sources:
  - work: kahhala
    at: 4/240
    for:
      - name
    says:
      died: 310
  - work: hadiyya
    at: 1/395
    for:
      - name
    says:
      died: 310
review:
  status: model-labelled

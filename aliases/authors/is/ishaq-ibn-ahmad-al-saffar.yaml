id: ishaq-ibn-ahmad-al-saffar
name:
  ar: إسحاق بن أحمد الصفار
  en: Ishaq ibn Ahmad al-Saffar
died: after 405
prominence: 1
fields:
  - grammarian
regions:
  - central-asia
aliases:
  full:
    - إسحاق بن أحمد
  kunya:
    - أبو نصر
  nisba:
    - البخاري
sources:
  - work: kahhala
    at: 2/230
    for:
      - name
      - died
  - work: hadiyya
    at: 1/200
    for:
      - name
    says:
      died: about 405
review:
  status: model-labelled

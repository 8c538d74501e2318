id: abd-al-qadir-al-qurashi
name:
  ar: عبد القادر القرشي
  en: Abd al-Qadir al-Qurashi
died: 775
prominence: 2
aliases:
  known-as:
    - ابن أبي الوفاء القرشي
  full:
    - عبد القادر بن محمد بن نصر الله
  kunya:
    - أبو محمد
  laqab:
    - محيي الدين
  nisba:
    - القرشي
    - الحنفي
ids:
  shamela: 1746
  tdv: kuresi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

id: abd-al-qadir-al-qurashi
name:
  ar: عبد القادر القرشي
  en: Abd al-Qadir al-Qurashi
born: 696
died: 775
prominence: 2
school: hanafi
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
  - work: kahhala
    at: 5/302
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/596
    for:
      - name
      - died
      - school
  - work: tdv
    at: kuresi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

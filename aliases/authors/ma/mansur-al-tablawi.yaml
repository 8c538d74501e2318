id: mansur-al-tablawi
name:
  ar: منصور الطبلاوي
  en: Mansur al-Tablawi
died: 1014
prominence: 1
school: shafii
aliases:
  full:
    - منصور بن أبي النصر بن محمد
  kunya:
    - أبو السعد
  laqab:
    - زين الدين
ids:
  shamela: 1614
  openiti: 1014MansurTabalawi
  tdv: tablavi
sources:
  - work: kahhala
    at: 13/15
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/475
    for:
      - name
      - died
  - work: tdv
    at: tablavi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

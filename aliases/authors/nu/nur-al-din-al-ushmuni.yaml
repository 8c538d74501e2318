id: nur-al-din-al-ushmuni
name:
  ar: نور الدين الأشموني
  en: Nur al-Din al-Ushmuni
  translit: Nūr al-Dīn al-Ushmūnī
born: 838
died: about 900 or 918
prominence: 3
school: shafii
tradition: sunni
fields:
  - grammarian
regions:
  - egypt
teachers:
  - jalal-al-din-al-mahalli
aliases:
  known-as:
    - الأشموني
  full:
    - علي بن محمد بن عيسى
  kunya:
    - أبو الحسن
  laqab:
    - نور الدين
  nisba:
    - الأشموني
    - الشافعي
ids:
  shamela: 1472
  openiti: 0900IbnMuhammadNurDinAshmuni
  viaf: "314803828"
  lc: n85091886
  tdv: usmuni
sources:
  - work: kahhala
    at: 7/184
    for:
      - name
      - school
    says:
      died: 900
  - work: kahhala
    at: 7/225
    for:
      - name
      - born
      - school
    says:
      died: 918
  - work: hadiyya
    at: 1/739
    for:
      - name
      - school
    says:
      died: 900
  - work: zirikli
    at: الأشموني
    for:
      - name
      - born
    says:
      died: about 900
  - work: tdv
    at: usmuni
    for:
      - born
review:
  status: model-labelled

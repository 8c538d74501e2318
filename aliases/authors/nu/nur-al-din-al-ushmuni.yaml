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
review:
  status: model-labelled

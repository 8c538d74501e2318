id: nur-al-din-al-ushmuni
name:
  ar: نور الدين الأشموني
  en: Nur al-Din al-Ushmuni
died: about 900
prominence: 3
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
review:
  status: model-labelled

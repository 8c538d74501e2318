id: abu-bakr-shatta
name:
  ar: أبو بكر شطا الدمياطي
  en: Abu Bakr Shatta al-Dimyati
died: 1310
prominence: 3
aliases:
  known-as:
    - البكري الدمياطي
    - بكري شطا
    - أبو بكر شطا
  full:
    - بكري بن محمد شطا
    - عثمان بن محمد شطا
  kunya:
    - أبو بكر
  nisba:
    - الدمياطي
    - البكري
    - المكي
    - الشافعي
ids:
  shamela: 431
  openiti: 1310BakriDimyati
review:
  status: model-labelled

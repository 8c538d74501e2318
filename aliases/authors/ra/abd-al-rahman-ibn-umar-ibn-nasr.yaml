id: abd-al-rahman-ibn-umar-ibn-nasr
name:
  ar: عبد الرحمن بن عمر بن نصر
  en: Abd al-Rahman ibn Umar ibn Nasr
died: 410
prominence: 1
aliases:
  kunya:
    - أبو القاسم
  nisba:
    - الشيباني
    - السامري
    - الدمشقي
ids:
  shamela: 1918
  openiti: 0410IbnCumarDimashqi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: said-baishn
name:
  ar: سعيد باعشن
  en: Sa'id Ba'ishn
died: 1270
prominence: 2
school: shafii
aliases:
  known-as:
    - باعشن
  full:
    - سعيد بن محمد
  nisba:
    - الدوعني
    - الحضرمي
    - الشافعي
ids:
  shamela: 2371
  openiti: 1270IbnMuhammadDawcaniHadrami
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

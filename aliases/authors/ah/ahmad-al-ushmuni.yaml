id: ahmad-al-ushmuni
name:
  ar: أحمد بن محمد الأشموني
  en: Ahmad ibn Muhammad al-Ushmuni
died: about 1100
prominence: 2
school: shafii
aliases:
  known-as:
    - الأشموني المقرئ
  full:
    - أحمد بن محمد بن عبد الكريم
  nisba:
    - الأشموني
    - المصري
    - الشافعي
ids:
  shamela: 1711
  openiti: 1100IbnCabdKarimAshmuniMisri
sources:
  - work: kahhala
    at: 2/121
    for:
      - name
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled

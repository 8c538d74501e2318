id: abu-bakr-shatta
name:
  ar: أبو بكر شطا الدمياطي
  en: Abu Bakr Shatta al-Dimyati
  translit: Abū Bakr Shaṭṭā al-Dimyāṭī
born: 1266
died: 1310
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - hijaz
teachers:
  - ahmad-zayni-dahlan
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
sources:
  - work: kahhala
    at: 6/270
    for:
      - name
      - school
    says:
      died: alive in 1300
  - work: hadiyya
    at: 1/241
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: abu-bakr-al-mawsili
name:
  ar: أبو بكر الموصلي
  en: Abu Bakr al-Mawsili
died: 797
prominence: 1
school: shafii
aliases:
  laqab:
    - تقي الدين
  nisba:
    - الشيباني
    - الموصلي
ids:
  shamela: 2698
  openiti: 0797AbuBakrMawsili
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: abu-bakr-al-mawsili
name:
  ar: أبو بكر الموصلي
  en: Abu Bakr al-Mawsili
born: 734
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
  - work: kahhala
    at: 3/68
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/175
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled

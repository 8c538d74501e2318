id: ahmad-ibn-tahir-al-dani
name:
  ar: أحمد بن طاهر الداني
  en: Ahmad ibn Tahir al-Dani
born: 467
died: 532
prominence: 1
regions:
  - andalus
aliases:
  full:
    - أحمد بن طاهر
  kunya:
    - أبو العباس
  nisba:
    - الداني
    - الأندلسي
ids:
  shamela: 2926
  openiti: 0532IbnCabadaDani
sources:
  - work: kahhala
    at: 1/255
    for:
      - born
      - died
  - work: hadiyya
    at: 1/83
    for:
      - name
    says:
      died: 520
  - work: shamela
    for:
      - died
disagreements:
  - about: name
    shamela: 2926
    catalog: ابن عبادة
    reason: The label gives only an ancestor's name, by which others are known too.
review:
  status: model-labelled

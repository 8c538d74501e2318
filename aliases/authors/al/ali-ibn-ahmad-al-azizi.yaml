id: ali-ibn-ahmad-al-azizi
name:
  ar: علي بن أحمد العزيزي
  en: Ali ibn Ahmad al-Azizi
died: 1070
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  nisba:
    - العزيزي
    - البولاقي
ids:
  shamela: 2900
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: ashhab-ibn-abd-al-aziz
name:
  ar: أشهب بن عبد العزيز
  en: Ashhab ibn Abd al-Aziz
  translit: Ashhab ibn ʻAbd al-ʻAzīz
died: 204
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - egypt
teachers:
  - malik-ibn-anas
  - al-layth-ibn-sad
aliases:
  known-as:
    - أشهب
  full:
    - أشهب بن عبد العزيز بن داود
  kunya:
    - أبو عمرو
  nisba:
    - القيسي
    - المصري
ids:
  shamela: 2324
  tdv: esheb-el-kaysi
sources:
  - work: taqrib
    at: "533"
    for:
      - name
      - died
  - work: tdv
    at: esheb-el-kaysi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

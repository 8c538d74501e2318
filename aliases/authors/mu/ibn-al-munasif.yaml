id: ibn-al-munasif
name:
  ar: ابن المناصف
  en: Ibn al-Munasif
died: 620
prominence: 2
aliases:
  full:
    - محمد بن عيسى بن محمد بن أصبغ
  kunya:
    - أبو عبد الله
  nisba:
    - الأزدي
    - القرطبي
ids:
  shamela: 1175
  openiti: 0620IbnCisaAzdiQurtubi
  tdv: ibnul-munasif
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

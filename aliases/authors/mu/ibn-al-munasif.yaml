id: ibn-al-munasif
name:
  ar: ابن المناصف
  en: Ibn al-Munasif
born: 563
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
  - work: kahhala
    at: 11/107
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/109
    for:
      - name
      - died
  - work: tdv
    at: ibnul-munasif
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

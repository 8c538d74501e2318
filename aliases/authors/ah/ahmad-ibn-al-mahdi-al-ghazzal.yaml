id: ahmad-ibn-al-mahdi-al-ghazzal
name:
  ar: أحمد بن المهدي الغزال
  en: Ahmad ibn al-Mahdi al-Ghazzal
  translit: Aḥmad ibn al-Mahdī al-Ghazzāl
died: 1191
prominence: 2
fields:
  - statesman
  - litterateur
regions:
  - morocco
aliases:
  full:
    - أحمد بن المهدي بن محمد
  kunya:
    - أبو العباس
  nisba:
    - الحميري
    - الفاسي
ids:
  tdv: gazzal-ahmed-b-mehdi
sources:
  - work: kahhala
    at: 2/185
    for:
      - name
      - died
  - work: tdv
    at: gazzal-ahmed-b-mehdi
    for:
      - name
      - died
review:
  status: model-labelled

id: ibn-al-rumiyya
name:
  ar: ابن الرومية
  en: Ibn al-Rumiyya
  translit: Ibn al-Rūmīyah
died: 637
prominence: 2
fields:
  - naturalist
  - traditionist
regions:
  - andalus
aliases:
  full:
    - أحمد بن محمد بن مفرج
  kunya:
    - أبو العباس
  nisba:
    - الإشبيلي
    - النباتي
ids:
  tdv: ibnur-rumiyye
sources:
  - work: kahhala
    at: 2/159
    for:
      - name
      - died
  - work: hadiyya
    at: 1/93
    for:
      - name
      - died
  - work: tdv
    at: ibnur-rumiyye
    for:
      - name
      - died
review:
  status: model-labelled

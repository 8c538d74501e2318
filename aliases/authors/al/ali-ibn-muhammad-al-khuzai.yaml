id: ali-ibn-muhammad-al-khuzai
name:
  ar: علي بن محمد الخزاعي
  en: Ali ibn Muhammad al-Khuza'i
born: 710
died: 789
prominence: 2
aliases:
  full:
    - علي بن محمد بن أحمد بن موسى
  kunya:
    - أبو الحسن
  nisba:
    - الخزاعي
    - التلمساني
ids:
  shamela: 620
  openiti: 0789IbnMuhammadKhuzaci
  tdv: huzai-ali-b-muhammed
sources:
  - work: zirikli
    at: علي بن محمد الخزاعي
    for:
      - name
      - born
      - died
  - work: tdv
    at: huzai-ali-b-muhammed
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

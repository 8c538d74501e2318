id: ali-al-suwaydi
name:
  ar: علي السويدي
  en: Ali al-Suwaydi
  translit: ʻAlī al-Suwaydī
died: 1237
prominence: 2
school: shafii
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - علي بن محمد سعيد بن عبد الله
  kunya:
    - أبو المعالي
  nisba:
    - البغدادي
ids:
  tdv: suveydi-ali-b-muhammed-said
sources:
  - work: kahhala
    at: 7/200
    for:
      - name
      - died
  - work: hadiyya
    at: 1/773
    for:
      - name
      - died
  - work: tdv
    at: suveydi-ali-b-muhammed-said
    for:
      - name
      - died
review:
  status: model-labelled

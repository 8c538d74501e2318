id: asad-ibn-musa
name:
  ar: أسد بن موسى
  en: Asad ibn Musa
died: 212
prominence: 2
regions:
  - egypt
aliases:
  full:
    - أسد بن موسى بن إبراهيم بن الوليد بن عبد الملك بن مروان
  kunya:
    - أبو سعيد
  nisba:
    - الأموي
    - القرشي
  epithet:
    - أسد السنة
ids:
  shamela: 303
  openiti: 0212IbnMusaQurashi
  tdv: esed-b-musa
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

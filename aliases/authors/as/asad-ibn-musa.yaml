id: asad-ibn-musa
name:
  ar: أسد بن موسى
  en: Asad ibn Musa
born: 132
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
  - work: kahhala
    at: 2/241
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/203
    for:
      - name
      - died
  - work: taqrib
    at: "399"
    for:
      - name
      - died
  - work: tdv
    at: esed-b-musa
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

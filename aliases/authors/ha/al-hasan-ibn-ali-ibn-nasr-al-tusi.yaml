id: al-hasan-ibn-ali-ibn-nasr-al-tusi
name:
  ar: الحسن بن علي بن نصر الطوسي
  en: al-Hasan ibn Ali ibn Nasr al-Tusi
born: 222
died: 312
prominence: 1
aliases:
  full:
    - الحسن بن علي بن نصر
  kunya:
    - أبو علي
  laqab:
    - كردوش
  nisba:
    - الطوسي
ids:
  shamela: 1615
  openiti: 0312IbnCaliTusi
sources:
  - work: kahhala
    at: 3/264
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: muhammad-ibn-ali-al-qali
name:
  ar: محمد بن علي القلعي
  en: Muhammad ibn Ali al-Qal'i
died: 630
prominence: 1
school: shafii
aliases:
  full:
    - محمد بن علي بن الحسن
  kunya:
    - أبو عبد الله
  nisba:
    - القلعي
ids:
  shamela: 1739
  openiti: 0630IbnCaliShaficiQalci
sources:
  - work: kahhala
    at: 10/317
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

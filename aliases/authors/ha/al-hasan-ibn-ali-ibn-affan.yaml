id: al-hasan-ibn-ali-ibn-affan
name:
  ar: الحسن بن علي بن عفان
  en: al-Hasan ibn Ali ibn Affan
died: 270
prominence: 1
aliases:
  kunya:
    - أبو محمد
  nisba:
    - العامري
    - الكوفي
ids:
  shamela: 282
  openiti: 0270IbnCaffanKufi
sources:
  - work: taqrib
    at: "1261"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

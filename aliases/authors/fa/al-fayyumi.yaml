id: al-fayyumi
name:
  ar: الفيومي
  en: al-Fayyumi
  translit: al-Fayyūmī
died: about 770
prominence: 3
school: shafii
tradition: sunni
regions:
  - egypt
  - syria
teachers:
  - abu-hayyan-al-andalusi
aliases:
  full:
    - أحمد بن محمد بن علي
  kunya:
    - أبو العباس
  nisba:
    - الفيومي
    - الحموي
    - المقري
ids:
  shamela: 904
  openiti: 0770IbnMuhammadFayyumiHamawi
  wikidata: Q125098087
  viaf: "281624638"
  tdv: feyyumi-ahmed-b-muhammed
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

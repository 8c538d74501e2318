id: al-fayyumi
name:
  ar: الفيومي
  en: al-Fayyumi
  translit: al-Fayyūmī
died: about 770
prominence: 3
school: shafii
tradition: sunni
fields:
  - philologist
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
  - work: kahhala
    at: 2/132
    for:
      - name
    says:
      died: after 770
  - work: hadiyya
    at: 1/113
    for:
      - name
    says:
      died: 770
  - work: zirikli
    at: الفيومي
    for:
      - name
      - died
  - work: tdv
    at: feyyumi-ahmed-b-muhammed
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

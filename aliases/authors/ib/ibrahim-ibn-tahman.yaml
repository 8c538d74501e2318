id: ibrahim-ibn-tahman
name:
  ar: إبراهيم بن طهمان
  en: Ibrahim ibn Tahman
died: 168
prominence: 2
aliases:
  known-as:
    - ابن طهمان
  full:
    - إبراهيم بن طهمان بن شعبة
  kunya:
    - أبو سعيد
  nisba:
    - الخراساني
    - الهروي
ids:
  shamela: 398
  openiti: 0168IbnTahman
  tdv: ibrahim-b-tahman
sources:
  - work: kahhala
    at: 1/41
    for:
      - name
    says:
      died: 163
  - work: hadiyya
    at: 1/1
    for:
      - name
    says:
      died: 163
  - work: taqrib
    at: "189"
    for:
      - name
      - died
  - work: tdv
    at: ibrahim-b-tahman
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: ibn-baziza
name:
  ar: ابن بزيزة
  en: Ibn Baziza
died: 673
prominence: 2
school: maliki
regions:
  - ifriqiya
aliases:
  full:
    - عبد العزيز بن إبراهيم بن أحمد
  kunya:
    - أبو محمد
    - أبو فارس
  nisba:
    - القرشي
    - التونسي
ids:
  shamela: 2817
  openiti: 0673IbnBuzayza
  tdv: ibn-bezize
sources:
  - work: kahhala
    at: 5/239
    for:
      - name
    says:
      died: 662
  - work: tdv
    at: ibn-bezize
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

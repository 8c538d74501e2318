id: ibn-rushayd-al-sabti
name:
  ar: ابن رشيد السبتي
  en: Ibn Rushayd al-Sabti
died: 721
prominence: 2
regions:
  - morocco
aliases:
  known-as:
    - ابن رشيد الفهري
  full:
    - محمد بن عمر بن محمد
  kunya:
    - أبو عبد الله
  laqab:
    - محب الدين
  nisba:
    - الفهري
ids:
  shamela: 1199
  openiti: 0721IbnRushaydSabti
  tdv: ibn-ruseyd
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

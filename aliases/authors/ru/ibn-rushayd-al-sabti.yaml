id: ibn-rushayd-al-sabti
name:
  ar: ابن رشيد السبتي
  en: Ibn Rushayd al-Sabti
born: 657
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
  - work: kahhala
    at: 11/93
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/144
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن رشيد السبتي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ruseyd
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

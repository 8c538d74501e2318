id: ibn-al-qadi-al-miknasi
name:
  ar: ابن القاضي المكناسي
  en: Ibn al-Qadi al-Miknasi
born: 960
died: 1025
prominence: 2
regions:
  - morocco
aliases:
  full:
    - أحمد بن محمد
  kunya:
    - أبو العباس
ids:
  shamela: 2944
  openiti: 1025IbnQadiMaknasi
  tdv: ibnul-kadi
sources:
  - work: kahhala
    at: 2/147
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/154
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-kadi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

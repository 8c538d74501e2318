id: ahmad-ibn-qasim-al-hajari
name:
  ar: أحمد بن قاسم الحجري
  en: Ahmad ibn Qasim al-Hajari
died: after 1051
prominence: 2
fields:
  - translator
  - traveller
regions:
  - andalus
  - morocco
aliases:
  known-as:
    - أفوقاي
  laqab:
    - شهاب الدين
ids:
  tdv: haceri
sources:
  - work: tdv
    at: haceri
    for:
      - name
review:
  status: model-labelled

id: ahmad-ibn-al-mudabbir
name:
  ar: أحمد بن المدبر
  en: Ahmad ibn al-Mudabbir
  translit: Aḥmad ibn al-Mudabbir
died: 270
prominence: 2
fields:
  - statesman
  - litterateur
aliases:
  known-as:
    - ابن المدبر
  full:
    - أحمد بن محمد
  kunya:
    - أبو الحسن
ids:
  tdv: ibnul-mudebbir-ebul-hasan
sources:
  - work: hadiyya
    at: 1/50
    for:
      - name
      - died
  - work: tdv
    at: ibnul-mudebbir-ebul-hasan
    for:
      - name
      - died
review:
  status: model-labelled

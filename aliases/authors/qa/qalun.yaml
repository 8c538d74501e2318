id: qalun
name:
  ar: قالون
  en: Qalun
  translit: Qālūn
died: 220
prominence: 3
regions:
  - hijaz
teachers:
  - nafi-al-madani
aliases:
  full:
    - عيسى بن مينا
ids:
  tdv: kalun
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

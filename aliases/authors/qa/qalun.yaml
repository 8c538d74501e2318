id: qalun
name:
  ar: قالون
  en: Qalun
  translit: Qālūn
died: 220
prominence: 3
fields:
  - reciter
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
    at: kalun
    for:
      - name
      - died
review:
  status: model-labelled

id: umm-hani-bint-abi-talib
name:
  ar: أم هانئ بنت أبي طالب
  en: Umm Hani bint Abi Talib
died: after 40
prominence: 2
regions:
  - hijaz
aliases:
  ism:
    - فاختة
ids:
  tdv: ummu-hani
sources:
  - work: taqrib
    at: "8778"
    for:
      - name
  - work: tdv
    at: ummu-hani
    for:
      - name
review:
  status: model-labelled

id: mansur-ibn-ammar
name:
  ar: منصور بن عمار
  en: Mansur ibn Ammar
died: 225
prominence: 2
aliases:
  kunya:
    - أبو السري
ids:
  shamela: 2534
  tdv: mansur-b-ammar
sources:
  - work: tdv
    at: mansur-b-ammar
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

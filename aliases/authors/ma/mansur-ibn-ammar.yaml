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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

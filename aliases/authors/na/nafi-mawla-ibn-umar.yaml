id: nafi-mawla-ibn-umar
name:
  ar: نافع مولى ابن عمر
  en: Nafi Mawla Ibn Umar
  translit: Nāfiʻ mawlá Ibn ʻUmar
died: 117
prominence: 3
regions:
  - hijaz
teachers:
  - abd-allah-ibn-umar
aliases:
  kunya:
    - أبو عبد الله
ids:
  tdv: nafi--tabiin-alimi
sources:
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled

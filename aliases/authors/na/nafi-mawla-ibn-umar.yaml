id: nafi-mawla-ibn-umar
name:
  ar: نافع مولى ابن عمر
  en: Nafi Mawla Ibn Umar
  translit: Nāfiʻ mawlá Ibn ʻUmar
died: 117
prominence: 3
fields:
  - traditionist
  - jurist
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
  - work: taqrib
    at: "7086"
    for:
      - name
  - work: tdv
    at: nafi--tabiin-alimi
    for:
      - died
      - teachers
review:
  status: model-labelled

id: umm-habiba
name:
  ar: أم حبيبة
  en: Umm Habiba
  translit: Umm Ḥabībah
died: 44
prominence: 3
regions:
  - hijaz
aliases:
  full:
    - رملة بنت أبي سفيان
ids:
  tdv: ummu-habibe
sources:
  - work: taqrib
    at: "8588"
    for:
      - name
  - work: tdv
    at: ummu-habibe
    for:
      - name
      - died
review:
  status: model-labelled

id: abu-muslim-al-laythi
name:
  ar: أبو مسلم الليثي
  en: Abu Muslim al-Laythi
  translit: Abū Muslim al-Laythī
died: 466 or 468
prominence: 2
fields:
  - traditionist
aliases:
  full:
    - عمر بن علي بن أحمد بن الليث
  nisba:
    - البخاري
ids:
  tdv: leysi
sources:
  - work: kahhala
    at: 7/297
    for:
      - name
  - work: hadiyya
    at: 1/782
    for:
      - name
    says:
      died: 468
  - work: tdv
    at: leysi
    for:
      - name
    says:
      died: 466
review:
  status: model-labelled

id: abu-al-fadl-al-falaki
name:
  ar: أبو الفضل الفلكي
  en: Abu al-Fadl al-Falaki
  translit: Abū al-Faḍl al-Falakī
died: 427
prominence: 2
fields:
  - traditionist
regions:
  - iran
aliases:
  known-as:
    - ابن الفلكي
  full:
    - علي بن الحسين بن أحمد
  nisba:
    - الهمذاني
ids:
  tdv: ibnul-feleki
sources:
  - work: kahhala
    at: 7/71
    for:
      - name
      - died
  - work: hadiyya
    at: 1/687
    for:
      - name
      - died
  - work: tdv
    at: ibnul-feleki
    for:
      - name
      - died
review:
  status: model-labelled

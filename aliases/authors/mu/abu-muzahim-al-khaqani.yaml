id: abu-muzahim-al-khaqani
name:
  ar: أبو مزاحم الخاقاني
  en: Abu Muzahim al-Khaqani
  translit: Abū Muzāḥim al-Khāqānī
died: 325
prominence: 2
fields:
  - reciter
  - poet
regions:
  - iraq
aliases:
  full:
    - موسى بن عبيد الله بن يحيى
  nisba:
    - البغدادي
ids:
  tdv: hakani-musa-b-ubeydullah
sources:
  - work: kahhala
    at: 13/42
    for:
      - name
      - died
  - work: hadiyya
    at: 2/478
    for:
      - name
      - died
  - work: tdv
    at: hakani-musa-b-ubeydullah
    for:
      - name
      - died
review:
  status: model-labelled

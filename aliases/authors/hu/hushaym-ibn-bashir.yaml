id: hushaym-ibn-bashir
name:
  ar: هشيم بن بشير
  en: Hushaym ibn Bashir
  translit: Hushaym ibn Bashīr
born: 104
died: 183
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - هشيم بن بشير بن القاسم
  kunya:
    - أبو معاوية
  nisba:
    - السلمي
    - الواسطي
ids:
  tdv: huseym-b-besir
sources:
  - work: kahhala
    at: 13/150
    for:
      - name
      - died
  - work: hadiyya
    at: 2/510
    for:
      - name
      - died
  - work: tdv
    at: huseym-b-besir
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: abu-al-jarud
name:
  ar: أبو الجارود
  en: Abu al-Jarud
  translit: Abū al-Jārūd
died: after 150
prominence: 2
tradition: zaydi
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - زياد بن المنذر
ids:
  tdv: ebul-carud
sources:
  - work: kahhala
    at: 4/188
    for:
      - name
      - died
  - work: tdv
    at: ebul-carud
    for:
      - name
review:
  status: model-labelled

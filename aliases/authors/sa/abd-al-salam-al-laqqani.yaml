id: abd-al-salam-al-laqqani
name:
  ar: عبد السلام اللقاني
  en: Abd al-Salam al-Laqqani
  translit: ʻAbd al-Salām al-Laqqānī
born: 971
died: 1078
prominence: 2
school: maliki
fields:
  - theologian
regions:
  - egypt
aliases:
  full:
    - عبد السلام بن إبراهيم بن إبراهيم
  nisba:
    - المصري
ids:
  tdv: lekani-abdusselam-b-ibrahim
sources:
  - work: kahhala
    at: 5/222
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/571
    for:
      - name
      - born
      - died
  - work: tdv
    at: lekani-abdusselam-b-ibrahim
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_88343635
    for:
      - name
review:
  status: model-labelled

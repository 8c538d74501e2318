id: hadi-al-sabzawari
name:
  ar: هادي السبزواري
  en: Hadi al-Sabzawari
  translit: Hādī al-Sabzawārī
born: 1212
died: 1289
prominence: 3
school: jafari
tradition: twelver
fields:
  - philosopher
regions:
  - khurasan
aliases:
  known-as:
    - ملا هادي السبزواري
  full:
    - هادي بن مهدي
  nisba:
    - السبزواري
ids:
  tdv: hadi-i-sebzevari
sources:
  - work: kahhala
    at: 13/127
    for:
      - name
      - born
      - died
  - work: tdv
    at: hadi-i-sebzevari
    for:
      - name
      - died
review:
  status: model-labelled

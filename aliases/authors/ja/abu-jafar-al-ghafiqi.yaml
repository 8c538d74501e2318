id: abu-jafar-al-ghafiqi
name:
  ar: أبو جعفر الغافقي
  en: Abu Ja'far al-Ghafiqi
  translit: Abū Jaʻfar al-Ghāfiqī
died: about 560
prominence: 2
fields:
  - physician
  - naturalist
regions:
  - andalus
aliases:
  full:
    - أحمد بن محمد
ids:
  tdv: gafiki-ahmed-b-muhammed
sources:
  - work: kahhala
    at: 2/142
    for:
      - name
    says:
      died: 560
  - work: tdv
    at: gafiki-ahmed-b-muhammed
    for:
      - name
  - work: fihrist
    at: person_54537745
    for:
      - name
review:
  status: model-labelled

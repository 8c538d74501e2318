id: abu-ziyad-al-kilabi
name:
  ar: أبو زياد الكلابي
  en: Abu Ziyad al-Kilabi
  translit: Abū Ziyād al-Kilābī
died: about 200
prominence: 1
fields:
  - philologist
regions:
  - iraq
aliases:
  full:
    - يزيد بن عبد الله بن الحر
sources:
  - work: kahhala
    at: 13/238
    for:
      - name
    says:
      died: 200
  - work: hadiyya
    at: 2/535
    for:
      - name
      - died
review:
  status: model-labelled

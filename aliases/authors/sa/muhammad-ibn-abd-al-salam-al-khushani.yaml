id: muhammad-ibn-abd-al-salam-al-khushani
name:
  ar: محمد بن عبد السلام الخشني
  en: Muhammad ibn Abd al-Salam al-Khushani
  translit: Muḥammad ibn ʻAbd al-Salām al-Khushanī
died: 286
prominence: 2
fields:
  - traditionist
  - philologist
regions:
  - andalus
aliases:
  full:
    - محمد بن عبد السلام بن ثعلبة
  kunya:
    - أبو عبد الله
  nisba:
    - القرطبي
ids:
  tdv: huseni-muhammed-b-abdusselam
sources:
  - work: kahhala
    at: 10/168
    for:
      - name
      - died
  - work: hadiyya
    at: 2/21
    for:
      - name
      - died
  - work: tdv
    at: huseni-muhammed-b-abdusselam
    for:
      - name
      - died
review:
  status: model-labelled

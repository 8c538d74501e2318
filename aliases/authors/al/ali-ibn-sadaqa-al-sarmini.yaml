id: ali-ibn-sadaqa-al-sarmini
name:
  ar: علي بن صدقة السرميني
  en: Ali ibn Sadaqa al-Sarmini
died: after 821
prominence: 1
regions:
  - syria
aliases:
  full:
    - علي بن صدقة بن منصور
  kunya:
    - أبو الفتح
  nisba:
    - السرميني
sources:
  - work: kahhala
    at: 7/111
    for:
      - name
    says:
      died: alive in 821
  - work: hadiyya
    at: 1/729
    for:
      - name
review:
  status: model-labelled

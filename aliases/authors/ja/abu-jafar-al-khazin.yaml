id: abu-jafar-al-khazin
name:
  ar: أبو جعفر الخازن
  en: Abu Ja'far al-Khazin
  translit: Abū Jaʻfar al-Khāzin
died: about 360
prominence: 2
fields:
  - mathematician
  - astronomer
regions:
  - iran
aliases:
  ism:
    - محمد
  nisba:
    - الخراساني
ids:
  tdv: hazin-ebu-cafer
sources:
  - work: tdv
    at: hazin-ebu-cafer
    for:
      - name
  - work: fihrist
    at: person_29246929
    for:
      - name
  - work: kahhala
    at: 9/239
    for:
      - name
    says:
      died: 400
  - work: kahhala
    at: 9/189
    for:
      - name
  - work: hadiyya
    at: 2/26
    for:
      - name
    says:
      died: about 310
review:
  status: model-labelled

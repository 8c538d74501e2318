id: muhsin-ibn-abd-al-karim-al-sanani
name:
  ar: محسن بن عبد الكريم الصنعاني
  en: Muhsin ibn Abd al-Karim al-San'ani
  translit: Muḥsin ibn ʻAbd al-Karīm al-Ṣanʻānī
born: 1191
died: 1266
prominence: 1
fields:
  - poet
regions:
  - yemen
aliases:
  full:
    - محسن بن عبد الكريم بن أحمد بن محمد
  nisba:
    - الحسني
sources:
  - work: kahhala
    at: 8/183
    for:
      - name
      - born
      - died
review:
  status: model-labelled

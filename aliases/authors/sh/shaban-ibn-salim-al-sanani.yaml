id: shaban-ibn-salim-al-sanani
name:
  ar: شعبان بن سليم الصنعاني
  en: Sha'ban ibn Salim al-San'ani
  translit: Shaʻbān ibn Salīm al-Ṣanʻānī
born: 1065
died: 1149
prominence: 1
fields:
  - physician
  - poet
regions:
  - yemen
aliases:
  full:
    - شعبان بن سليم بن عثمان
sources:
  - work: kahhala
    at: 4/300
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/417
    for:
      - name
      - born
      - died
review:
  status: model-labelled

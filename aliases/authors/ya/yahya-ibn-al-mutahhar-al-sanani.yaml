id: yahya-ibn-al-mutahhar-al-sanani
name:
  ar: يحيى بن المطهر الصنعاني
  en: Yahya ibn al-Mutahhar al-San'ani
  translit: Yaḥyá ibn al-Muṭahhar al-Ṣanʻānī
born: 1190
died: 1268
prominence: 1
fields:
  - historian
regions:
  - yemen
aliases:
  full:
    - يحيى بن المطهر بن إسماعيل بن يحيى
sources:
  - work: kahhala
    at: 13/231
    for:
      - name
      - born
      - died
review:
  status: model-labelled

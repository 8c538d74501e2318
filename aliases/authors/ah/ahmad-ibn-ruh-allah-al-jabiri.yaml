id: ahmad-ibn-ruh-allah-al-jabiri
name:
  ar: أحمد بن روح الله الجابري
  en: Ahmad ibn Ruh Allah al-Jabiri
  translit: Aḥmad ibn Rūḥ Allāh al-Jābirī
died: 1008
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - أحمد بن روح الله بن ناصر الدين
  nisba:
    - الأنصاري
sources:
  - work: kahhala
    at: 1/224
    for:
      - name
      - died
  - work: hadiyya
    at: 1/152
    for:
      - name
      - died
review:
  status: model-labelled

id: ayyub-al-khalwati
name:
  ar: أيوب الخلوتي
  en: Ayyub al-Khalwati
  translit: Ayyūb al-Khalwatī
born: 994
died: 1071
prominence: 2
school: hanafi
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - أيوب بن أحمد بن أيوب
  nisba:
    - الصالحي
    - الدمشقي
sources:
  - work: kahhala
    at: 3/30
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/229
    for:
      - name
      - born
      - died
review:
  status: model-labelled

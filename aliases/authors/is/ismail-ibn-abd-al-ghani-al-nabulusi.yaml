id: ismail-ibn-abd-al-ghani-al-nabulusi
name:
  ar: إسماعيل بن عبد الغني النابلسي
  en: Isma'il ibn Abd al-Ghani al-Nabulusi
  translit: Ismāʻīl ibn ʻAbd al-Ghanī al-Nābulusī
born: 1017
died: 1062
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - إسماعيل بن عبد الغني بن إسماعيل
  nisba:
    - الدمشقي
ids:
  tdv: nablusi-ismail-b-abdulgani
sources:
  - work: kahhala
    at: 2/277
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/218
    for:
      - name
      - died
  - work: tdv
    at: nablusi-ismail-b-abdulgani
    for:
      - name
      - died
review:
  status: model-labelled

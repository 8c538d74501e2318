id: mahmud-al-jawnfuri
name:
  ar: محمود الجونفوري
  en: Mahmud al-Jawnfuri
  translit: Maḥmūd al-Jawnfūrī
died: 1062
prominence: 2
school: hanafi
fields:
  - philosopher
regions:
  - south-asia
aliases:
  full:
    - محمود بن محمد
  nisba:
    - الفاروقي
ids:
  tdv: faruki-molla-mahmud
sources:
  - work: kahhala
    at: 12/194
    for:
      - name
      - died
  - work: hadiyya
    at: 2/415
    for:
      - name
      - died
  - work: tdv
    at: faruki-molla-mahmud
    for:
      - name
      - died
  - work: fihrist
    at: person_12196171
    for:
      - name
review:
  status: model-labelled

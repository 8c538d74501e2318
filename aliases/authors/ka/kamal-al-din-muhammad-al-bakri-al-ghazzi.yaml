id: kamal-al-din-muhammad-al-bakri-al-ghazzi
name:
  ar: كمال الدين محمد البكري الغزي
  en: Kamal al-Din Muhammad al-Bakri al-Ghazzi
  translit: Kamāl al-Dīn Muḥammad al-Bakrī al-Ghazzī
born: 1143
died: 1196
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - palestine
aliases:
  full:
    - محمد بن مصطفى بن كمال الدين
  kunya:
    - أبو الفتوح
  nisba:
    - الصديقي
sources:
  - work: kahhala
    at: 12/32
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/343
    for:
      - name
      - born
      - died
review:
  status: model-labelled

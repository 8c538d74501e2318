id: husayn-ibn-abd-al-samad-al-amili
name:
  ar: حسين بن عبد الصمد العاملي
  en: Husayn ibn Abd al-Samad al-Amili
  translit: Ḥusayn ibn ʻAbd al-Ṣamad al-ʻĀmilī
born: 918
died: 984
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
  - traditionist
regions:
  - syria
  - iran
aliases:
  full:
    - حسين بن عبد الصمد بن محمد
  laqab:
    - عز الدين
  nisba:
    - الحارثي
    - الهمداني
ids:
  openiti: 0984HusaynBinCabdSamadCamili
  tdv: harisi-huseyin-b-abdussamed
sources:
  - work: kahhala
    at: 4/17
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/320
    for:
      - name
      - died
    says:
      born: 912
  - work: openiti
    at: 0984HusaynBinCabdSamadCamili
    for:
      - name
      - died
  - work: tdv
    at: harisi-huseyin-b-abdussamed
    for:
      - name
      - died
  - work: fihrist
    at: person_49090535
    for:
      - name
review:
  status: model-labelled

id: abu-ghalib-al-zurari
name:
  ar: أبو غالب الزراري
  en: Abu Ghalib al-Zurari
  translit: Abū Ghālib al-Zurārī
died: 368
prominence: 2
tradition: twelver
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد
  nisba:
    - الشيباني
    - الكوفي
ids:
  openiti: 0368AbuGhalibZurari
sources:
  - work: kahhala
    at: 2/108
    for:
      - name
      - died
  - work: hadiyya
    at: 1/66
    for:
      - name
      - died
  - work: openiti
    at: 0368AbuGhalibZurari
    for:
      - name
      - died
review:
  status: model-labelled

id: haydara-al-yamani
name:
  ar: حيدرة اليمني
  en: Haydara al-Yamani
  translit: Ḥaydarah al-Yamanī
died: 599
prominence: 2
fields:
  - grammarian
regions:
  - yemen
aliases:
  full:
    - علي بن سليمان
  nisba:
    - البكيلي
sources:
  - work: kahhala
    at: 7/105
    for:
      - name
      - died
  - work: hadiyya
    at: 1/703
    for:
      - name
      - died
review:
  status: model-labelled

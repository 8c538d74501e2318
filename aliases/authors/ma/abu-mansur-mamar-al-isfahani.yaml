id: abu-mansur-mamar-al-isfahani
name:
  ar: أبو منصور معمر الأصفهاني
  en: Abu Mansur Ma'mar al-Isfahani
  translit: Abū Manṣūr Maʻmar al-Iṣfahānī
died: 418
prominence: 2
fields:
  - sufi
  - traditionist
regions:
  - iran
aliases:
  full:
    - معمر بن أحمد بن محمد
ids:
  openiti: 0418AbuMansurIsfahani
  tdv: isfahani-ebu-mansur
sources:
  - work: openiti
    at: 0418AbuMansurIsfahani
    for:
      - name
      - died
  - work: tdv
    at: isfahani-ebu-mansur
    for:
      - name
      - died
review:
  status: model-labelled

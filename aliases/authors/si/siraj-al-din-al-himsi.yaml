id: siraj-al-din-al-himsi
name:
  ar: سراج الدين الحمصي
  en: Siraj al-Din al-Himsi
  translit: Sirāj al-Dīn al-Ḥimṣī
died: 861
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عمر بن موسى بن الحسن
  kunya:
    - أبو حفص
  nisba:
    - المخزومي
sources:
  - work: kahhala
    at: 8/4
    for:
      - name
      - died
  - work: hadiyya
    at: 1/793
    for:
      - name
      - died
  - work: fihrist
    at: person_f5422
    for:
      - name
review:
  status: model-labelled

id: ibn-hisham-al-khadrawi
name:
  ar: ابن هشام الخضراوي
  en: Ibn Hisham al-Khadrawi
  translit: Ibn Hishām al-Khaḍrāwī
died: 646
prominence: 2
fields:
  - grammarian
regions:
  - andalus
aliases:
  known-as:
    - ابن البرذعي
  full:
    - محمد بن يحيى بن هشام
  kunya:
    - أبو عبد الله
  nisba:
    - الأنصاري
    - الخزرجي
sources:
  - work: kahhala
    at: 12/113
    for:
      - name
      - died
  - work: hadiyya
    at: 2/124
    for:
      - name
      - died
review:
  status: model-labelled

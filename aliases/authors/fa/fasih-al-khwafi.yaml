id: fasih-al-khwafi
name:
  ar: فصيح الخوافي
  en: Fasih al-Khwafi
  translit: Faṣīḥ al-Khwāfī
died: 9th century
prominence: 2
fields:
  - historian
regions:
  - khurasan
aliases:
  ism:
    - أحمد
  laqab:
    - فصيح الدين
sources:
  - work: fihrist
    at: person_161400476
    for:
      - name
review:
  status: model-labelled

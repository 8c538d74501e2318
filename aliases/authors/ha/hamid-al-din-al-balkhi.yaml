id: hamid-al-din-al-balkhi
name:
  ar: حميد الدين البلخي
  en: Hamid al-Din al-Balkhi
  translit: Ḥamīd al-Dīn al-Balkhī
died: 559
prominence: 2
fields:
  - litterateur
regions:
  - khurasan
aliases:
  full:
    - عمر بن محمود
  kunya:
    - أبو بكر
ids:
  tdv: hamidi--makamat-muellifi
sources:
  - work: tdv
    at: hamidi--makamat-muellifi
    for:
      - name
      - died
  - work: fihrist
    at: person_22109210
    for:
      - name
review:
  status: model-labelled

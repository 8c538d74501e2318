id: taqi-al-din-al-badri
name:
  ar: تقي الدين البدري
  en: Taqi al-Din al-Badri
  translit: Taqī al-Dīn al-Badrī
born: 847
died: 894
prominence: 2
school: shafii
fields:
  - litterateur
regions:
  - syria
  - egypt
aliases:
  known-as:
    - ابن البدري
  full:
    - أبو بكر بن عبد الله بن محمد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 3/66
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/238
    for:
      - name
      - died
  - work: fihrist
    at: person_172095536
    for:
      - name
review:
  status: model-labelled

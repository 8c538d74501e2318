id: kamal-al-din-al-suyuti
name:
  ar: كمال الدين السيوطي
  en: Kamal al-Din al-Suyuti
  translit: Kamāl al-Dīn al-Suyūṭī
died: 855
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - أبو بكر بن محمد بن أبي بكر
  nisba:
    - الخضيري
sources:
  - work: kahhala
    at: 3/72
    for:
      - name
      - died
  - work: hadiyya
    at: 1/237
    for:
      - name
      - died
review:
  status: model-labelled

id: ahmad-ibn-abd-al-ghani-ibn-abidin
name:
  ar: أحمد بن عبد الغني ابن عابدين
  en: Ahmad ibn Abd al-Ghani Ibn Abidin
  translit: Aḥmad ibn ʻAbd al-Ghanī Ibn ʻĀbidīn
died: 1307
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - أحمد بن عبد الغني بن عمر
  nisba:
    - الدمشقي
ids:
  tdv: ibn-abidin-ahmed-b-abdulgani
sources:
  - work: kahhala
    at: 1/277
    for:
      - name
      - died
  - work: tdv
    at: ibn-abidin-ahmed-b-abdulgani
    for:
      - name
      - died
review:
  status: model-labelled

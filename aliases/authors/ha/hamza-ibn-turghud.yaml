id: hamza-ibn-turghud
name:
  ar: حمزة بن طورغود
  en: Hamza ibn Turghud
  translit: Ḥamzah ibn Ṭūrghūd
died: 979
prominence: 2
fields:
  - rhetorician
regions:
  - anatolia
aliases:
  nisba:
    - الآيديني
  regional:
    - Hamza b. Turgut Aydınî
ids:
  tdv: hamza-b-turgut-aydini
sources:
  - work: tdv
    at: hamza-b-turgut-aydini
    for:
      - name
      - died
  - work: fihrist
    at: person_267150460
    for:
      - name
review:
  status: model-labelled

id: ahmad-ibn-muhyi-al-din-al-jazairi
name:
  ar: أحمد بن محيي الدين الجزائري
  en: Ahmad ibn Muhyi al-Din al-Jaza'iri
  translit: Aḥmad ibn Muḥyī al-Dīn al-Jazāʼirī
born: 1249
died: 1320
prominence: 1
school: maliki
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - أحمد بن محيي الدين بن مصطفى
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 2/173
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: jamal-al-din-al-maridini
name:
  ar: جمال الدين المارديني
  en: Jamal al-Din al-Maridini
  translit: Jamāl al-Dīn al-Māridīnī
died: 809
prominence: 2
fields:
  - astronomer
  - mathematician
regions:
  - egypt
aliases:
  full:
    - عبد الله بن خليل بن يوسف
ids:
  tdv: mardini-cemaleddin
sources:
  - work: kahhala
    at: 6/53
    for:
      - name
      - died
  - work: tdv
    at: mardini-cemaleddin
    for:
      - name
      - died
  - work: fihrist
    at: person_56429565
    for:
      - name
review:
  status: model-labelled

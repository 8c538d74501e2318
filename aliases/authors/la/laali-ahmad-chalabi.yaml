id: laali-ahmad-chalabi
name:
  ar: لآلي أحمد چلبي
  en: La'ali Ahmad Chalabi
  translit: Laʼālī Aḥmad Chalabī
died: 971
prominence: 2
school: hanafi
fields:
  - philologist
regions:
  - anatolia
aliases:
  full:
    - أحمد بن مصطفى
  nisba:
    - الصاروخاني
  regional:
    - Leâlî Ahmed Çelebi
ids:
  tdv: leali-ahmed-celebi
sources:
  - work: kahhala
    at: 2/177
    for:
      - name
      - died
  - work: hadiyya
    at: 1/145
    for:
      - name
      - died
  - work: tdv
    at: leali-ahmed-celebi
    for:
      - name
      - died
  - work: fihrist
    at: person_f3664
    for:
      - name
review:
  status: model-labelled

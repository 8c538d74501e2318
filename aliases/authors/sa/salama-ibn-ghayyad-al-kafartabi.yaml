id: salama-ibn-ghayyad-al-kafartabi
name:
  ar: سلامة بن غياض الكفرطابي
  en: Salama ibn Ghayyad al-Kafartabi
died: 533
prominence: 1
fields:
  - grammarian
regions:
  - syria
aliases:
  kunya:
    - أبو الخير
sources:
  - work: kahhala
    at: 4/237
    for:
      - name
      - died
  - work: hadiyya
    at: 1/394
    for:
      - name
      - died
review:
  status: model-labelled

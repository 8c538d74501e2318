id: abu-muhammad-al-balawi
name:
  ar: أبو محمد البلوي
  en: Abu Muhammad al-Balawi
  translit: Abū Muḥammad al-Balawī
died: 4th century
prominence: 2
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - عبد الله بن محمد بن عمير
  nisba:
    - المديني
ids:
  openiti: 0350Balawi
sources:
  - work: openiti
    at: 0350Balawi
    for:
      - name
review:
  status: model-labelled

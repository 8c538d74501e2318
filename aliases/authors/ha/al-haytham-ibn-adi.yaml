id: al-haytham-ibn-adi
name:
  ar: الهيثم بن عدي
  en: al-Haytham ibn Adi
  translit: al-Haytham ibn ʻAdī
died: 207
prominence: 2
fields:
  - historian
  - genealogist
regions:
  - iraq
aliases:
  full:
    - الهيثم بن عدي بن عبد الرحمن
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الطائي
    - الكوفي
ids:
  tdv: heysem-b-adi
sources:
  - work: kahhala
    at: 13/156
    for:
      - name
      - died
  - work: hadiyya
    at: 2/511
    for:
      - name
      - died
  - work: tdv
    at: heysem-b-adi
    for:
      - name
      - died
review:
  status: model-labelled

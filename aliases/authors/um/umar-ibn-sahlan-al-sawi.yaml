id: umar-ibn-sahlan-al-sawi
name:
  ar: عمر بن سهلان الساوي
  en: Umar ibn Sahlan al-Sawi
  translit: ʻUmar ibn Sahlān al-Sāwī
died: about 540
prominence: 2
fields:
  - logician
  - philosopher
regions:
  - iran
aliases:
  known-as:
    - ابن سهلان
  full:
    - عمر بن سهلان
  laqab:
    - زين الدين
ids:
  openiti: 0540IbnSahlan
  tdv: savi-omer-b-sehlan
sources:
  - work: openiti
    at: 0540IbnSahlan
    for:
      - name
  - work: tdv
    at: savi-omer-b-sehlan
    for:
      - name
review:
  status: model-labelled

id: sudi-al-busnawi
name:
  ar: سودي البوسنوي
  en: Sudi al-Busnawi
  translit: Sūdī al-Būsnawī
died: about 1007
prominence: 2
fields:
  - philologist
regions:
  - anatolia
aliases:
  regional:
    - Sûdî Bosnevî
ids:
  tdv: sudi-bosnevi
sources:
  - work: tdv
    at: sudi-bosnevi
    for:
      - name
review:
  status: model-labelled

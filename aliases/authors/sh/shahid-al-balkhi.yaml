id: shahid-al-balkhi
name:
  ar: شهيد البلخي
  en: Shahid al-Balkhi
died: about 315
prominence: 2
fields:
  - poet
  - philosopher
regions:
  - khurasan
aliases:
  full:
    - شهيد بن الحسين
  kunya:
    - أبو الحسن
ids:
  tdv: sehid-i-belhi
sources:
  - work: tdv
    at: sehid-i-belhi
    for:
      - name
review:
  status: model-labelled

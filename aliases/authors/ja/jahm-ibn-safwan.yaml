id: jahm-ibn-safwan
name:
  ar: جهم بن صفوان
  en: Jahm ibn Safwan
  translit: Jahm ibn Ṣafwān
died: 128
prominence: 3
regions:
  - khurasan
aliases:
  kunya:
    - أبو محرز
ids:
  tdv: cehm-b-safvan
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

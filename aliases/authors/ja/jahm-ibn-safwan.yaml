id: jahm-ibn-safwan
name:
  ar: جهم بن صفوان
  en: Jahm ibn Safwan
  translit: Jahm ibn Ṣafwān
died: 128
prominence: 3
fields:
  - theologian
regions:
  - khurasan
aliases:
  kunya:
    - أبو محرز
ids:
  tdv: cehm-b-safvan
sources:
  - work: tdv
    at: cehm-b-safvan
    for:
      - name
      - died
review:
  status: model-labelled

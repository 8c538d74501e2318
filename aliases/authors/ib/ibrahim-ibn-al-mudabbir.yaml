id: ibrahim-ibn-al-mudabbir
name:
  ar: إبراهيم بن المدبر
  en: Ibrahim ibn al-Mudabbir
died: 279
prominence: 2
fields:
  - litterateur
  - statesman
  - poet
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن محمد بن عبيد الله
  kunya:
    - أبو إسحاق
ids:
  tdv: ibnul-mudebbir-ebu-ishak
sources:
  - work: tdv
    at: ibnul-mudebbir-ebu-ishak
    for:
      - name
      - died
review:
  status: model-labelled

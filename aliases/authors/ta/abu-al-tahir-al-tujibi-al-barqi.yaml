id: abu-al-tahir-al-tujibi-al-barqi
name:
  ar: أبو الطاهر التجيبي البرقي
  en: Abu al-Tahir al-Tujibi al-Barqi
died: about 445
prominence: 1
fields:
  - litterateur
  - philologist
regions:
  - ifriqiya
aliases:
  full:
    - إسماعيل بن أحمد بن زيادة الله
  kunya:
    - أبو الطاهر
  nisba:
    - التجيبي
sources:
  - work: kahhala
    at: 2/259
    for:
      - name
      - died
review:
  status: model-labelled

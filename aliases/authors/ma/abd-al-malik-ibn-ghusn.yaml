id: abd-al-malik-ibn-ghusn
name:
  ar: عبد الملك بن غصن
  en: Abd al-Malik ibn Ghusn
died: 454
prominence: 1
fields:
  - poet
  - litterateur
regions:
  - andalus
aliases:
  kunya:
    - أبو مروان
  nisba:
    - الخشني
sources:
  - work: kahhala
    at: 6/187
    for:
      - name
      - died
review:
  status: model-labelled

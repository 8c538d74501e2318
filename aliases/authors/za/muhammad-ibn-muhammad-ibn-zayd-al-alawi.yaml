id: muhammad-ibn-muhammad-ibn-zayd-al-alawi
name:
  ar: محمد بن محمد بن زيد العلوي
  en: Muhammad ibn Muhammad ibn Zayd al-Alawi
  translit: Muḥammad ibn Muḥammad ibn Zayd al-ʻAlawī
born: 405
died: 480
prominence: 1
fields:
  - traditionist
regions:
  - central-asia
aliases:
  full:
    - محمد بن محمد بن زيد بن علي
  kunya:
    - أبو المعالي
  nisba:
    - الحسيني
    - البغدادي
sources:
  - work: kahhala
    at: 11/218
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/75
    for:
      - name
      - born
      - died
review:
  status: model-labelled

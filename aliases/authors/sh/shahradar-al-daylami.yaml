id: shahradar-al-daylami
name:
  ar: شهردار الديلمي
  en: Shahradar al-Daylami
  translit: Shahradār al-Daylamī
born: 483
died: 558
prominence: 2
school: shafii
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - شهردار بن شيرويه بن شهردار
  kunya:
    - أبو منصور
  nisba:
    - الهمذاني
ids:
  tdv: deylemi-sehredar-b-siruye
sources:
  - work: kahhala
    at: 4/309
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/419
    for:
      - name
      - born
      - died
  - work: tdv
    at: deylemi-sehredar-b-siruye
    for:
      - name
      - died
review:
  status: model-labelled

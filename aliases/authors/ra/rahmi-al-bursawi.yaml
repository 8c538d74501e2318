id: rahmi-al-bursawi
name:
  ar: رحمي البرسوي
  en: Rahmi al-Bursawi
  translit: Raḥmī al-Bursawī
died: 975
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Bursalı Rahmî
ids:
  tdv: rahmi
sources:
  - work: hadiyya
    at: 2/249
    for:
      - name
      - died
  - work: tdv
    at: rahmi
    for:
      - name
      - died
review:
  status: model-labelled

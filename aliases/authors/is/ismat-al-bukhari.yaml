id: ismat-al-bukhari
name:
  ar: عصمت البخاري
  en: Ismat al-Bukhari
  translit: ʻIṣmat al-Bukhārī
died: 840
prominence: 2
fields:
  - poet
regions:
  - central-asia
aliases:
  full:
    - عصمة الله بن مسعود
ids:
  tdv: ismet-i-buhari
sources:
  - work: hadiyya
    at: 1/663
    for:
      - name
      - died
  - work: tdv
    at: ismet-i-buhari
    for:
      - name
      - died
  - work: fihrist
    at: person_53919297
    for:
      - name
review:
  status: model-labelled

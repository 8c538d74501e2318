id: salah-ibn-mubarak-al-bukhari
name:
  ar: صلاح بن مبارك البخاري
  en: Salah ibn Mubarak al-Bukhari
  translit: Ṣalāḥ ibn Mubārak al-Bukhārī
died: after 785
prominence: 1
fields:
  - sufi
regions:
  - central-asia
aliases:
  full:
    - صلاح بن مبارك
sources:
  - work: kahhala
    at: 5/22
    for:
      - name
    says:
      died: alive in 785
  - work: hadiyya
    at: 1/427
    for:
      - name
    says:
      died: 793
review:
  status: model-labelled

id: mir-mah-al-bukhari
name:
  ar: مير ماه البخاري
  en: Mir Mah al-Bukhari
  translit: Mīr Māh al-Bukhārī
died: 1063
prominence: 1
fields:
  - sufi
regions:
  - hijaz
aliases:
  nisba:
    - الحسيني
sources:
  - work: kahhala
    at: 13/63
    for:
      - name
      - died
  - work: hadiyya
    at: 2/486
    for:
      - name
      - died
review:
  status: model-labelled

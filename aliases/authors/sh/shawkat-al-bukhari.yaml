id: shawkat-al-bukhari
name:
  ar: شوكت البخاري
  en: Shawkat al-Bukhari
  translit: Shawkat al-Bukhārī
died: 1107
prominence: 2
fields:
  - poet
regions:
  - iran
sources:
  - work: hadiyya
    at: 2/305
    for:
      - name
      - died
  - work: fihrist
    at: person_31909742
    for:
      - name
review:
  status: model-labelled

id: amaq-al-bukhari
name:
  ar: عمعق البخاري
  en: Am'aq al-Bukhari
died: about 543
prominence: 2
fields:
  - poet
regions:
  - central-asia
aliases:
  laqab:
    - شهاب الدين
ids:
  tdv: amak-i-buhari
sources:
  - work: tdv
    at: amak-i-buhari
    for:
      - name
  - work: fihrist
    at: person_33593535
    for:
      - name
review:
  status: model-labelled

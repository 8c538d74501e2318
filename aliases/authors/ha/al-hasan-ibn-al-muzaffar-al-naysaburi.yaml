id: al-hasan-ibn-al-muzaffar-al-naysaburi
name:
  ar: الحسن بن المظفر النيسابوري
  en: al-Hasan ibn al-Muzaffar al-Naysaburi
died: 5th century
prominence: 1
fields:
  - philologist
  - poet
regions:
  - central-asia
aliases:
  full:
    - الحسن بن المظفر
  kunya:
    - أبو علي
  nisba:
    - النيسابوري
sources:
  - work: kahhala
    at: 3/296
    for:
      - name
    says:
      died: 442
  - work: hadiyya
    at: 1/275
    for:
      - name
    says:
      died: 442
review:
  status: model-labelled

id: al-ashkhar-al-yamani
name:
  ar: الأشخر اليمني
  en: al-Ashkhar al-Yamani
died: 991
prominence: 1
school: shafii
regions:
  - yemen
aliases:
  full:
    - محمد بن أبي بكر
ids:
  shamela: 2861
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

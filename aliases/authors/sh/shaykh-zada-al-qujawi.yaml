id: shaykh-zada-al-qujawi
name:
  ar: شيخ زاده القوجوي
  en: Shaykh Zada al-Qujawi
died: 950
prominence: 2
school: hanafi
regions:
  - anatolia
aliases:
  known-as:
    - محيي الدين شيخ زاده
  full:
    - محمد بن مصطفى
ids:
  shamela: 2850
  openiti: 0950ShaykhZadah
  tdv: seyhzade
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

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
  - work: kahhala
    at: 12/32
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/238
    for:
      - name
      - school
    says:
      died: 951
  - work: tdv
    at: seyhzade
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

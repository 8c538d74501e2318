id: nishanji-zadah
name:
  ar: نشانجي زاده
  en: Nishanji Zadah
  translit: Nishānjī Zādah
died: 1031
prominence: 2
school: hanafi
fields:
  - historian
  - jurist
regions:
  - anatolia
aliases:
  full:
    - محمد بن أحمد
  laqab:
    - محيي الدين
  regional:
    - Nişancızâde Muhyiddin Mehmed
ids:
  tdv: nisancizade-muhyiddin-mehmed
sources:
  - work: kahhala
    at: 12/76
    for:
      - name
      - died
  - work: hadiyya
    at: 2/272
    for:
      - name
      - died
  - work: tdv
    at: nisancizade-muhyiddin-mehmed
    for:
      - name
      - died
review:
  status: model-labelled

id: rustam-ali-al-qannawji
name:
  ar: رستم علي القنوجي
  en: Rustam Ali al-Qannawji
  translit: Rustam ʻAlī al-Qannawjī
died: 1178
prominence: 1
school: hanafi
fields:
  - exegete
regions:
  - south-asia
aliases:
  full:
    - رستم علي بن علي أصغر
sources:
  - work: kahhala
    at: 4/156
    for:
      - name
      - died
  - work: hadiyya
    at: 1/367
    for:
      - name
      - died
review:
  status: model-labelled

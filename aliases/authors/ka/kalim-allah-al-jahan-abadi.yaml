id: kalim-allah-al-jahan-abadi
name:
  ar: كليم الله الجهان آبادي
  en: Kalim Allah al-Jahan Abadi
  translit: Kalīm Allāh al-Jahān Ābādī
died: 1142
prominence: 2
fields:
  - sufi
regions:
  - south-asia
aliases:
  full:
    - كليم الله بن نور الله بن أحمد
  nisba:
    - الدهلوي
ids:
  tdv: kelimullah-i-cihanabadi
sources:
  - work: kahhala
    at: 8/146
    for:
      - name
    says:
      died: 1140
  - work: hadiyya
    at: 1/838
    for:
      - name
    says:
      died: 1140
  - work: tdv
    at: kelimullah-i-cihanabadi
    for:
      - name
      - died
  - work: fihrist
    at: person_298270316
    for:
      - name
review:
  status: model-labelled

id: sabuhi-ahmad-dadah
name:
  ar: صبوحي أحمد دده
  en: Sabuhi Ahmad Dadah
  translit: Ṣabūḥī Aḥmad Dadah
died: 1057
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  nisba:
    - المولوي
  regional:
    - Sabûhî
ids:
  tdv: sabuhi
sources:
  - work: tdv
    at: sabuhi
    for:
      - name
      - died
review:
  status: model-labelled

id: hamd-allah-al-mustawfi
name:
  ar: حمد الله المستوفي
  en: Hamd Allah al-Mustawfi
  translit: Ḥamd Allāh al-Mustawfī
died: after 740
prominence: 3
fields:
  - historian
  - geographer
regions:
  - iran
aliases:
  nisba:
    - القزويني
ids:
  viaf: "69871519"
  tdv: hamdullah-el-mustevfi
sources:
  - work: hadiyya
    at: 1/110
    for:
      - name
    says:
      died: 750
  - work: tdv
    at: hamdullah-el-mustevfi
    for:
      - name
review:
  status: model-labelled

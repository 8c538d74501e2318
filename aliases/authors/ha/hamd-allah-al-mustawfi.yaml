id: hamd-allah-al-mustawfi
name:
  ar: حمد الله المستوفي
  en: Hamd Allah al-Mustawfi
  translit: Ḥamd Allāh al-Mustawfī
died: after 740
prominence: 3
regions:
  - iran
aliases:
  nisba:
    - القزويني
ids:
  viaf: "69871519"
  tdv: hamdullah-el-mustevfi
review:
  status: model-labelled

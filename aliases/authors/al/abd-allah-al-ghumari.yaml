id: abd-allah-al-ghumari
name:
  ar: عبد الله الغماري
  en: Abd Allah al-Ghumari
  translit: ʻAbd Allāh al-Ghumārī
born: 1328
died: 1413
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - morocco
  - egypt
aliases:
  full:
    - عبد الله بن محمد بن الصديق
  kunya:
    - أبو الفضل
  nisba:
    - الغماري
sources:
  - work: takmila
    at: "349"
    for:
      - name
      - born
      - died
review:
  status: model-labelled

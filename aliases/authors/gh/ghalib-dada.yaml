id: ghalib-dada
name:
  ar: غالب دده
  en: Ghalib Dada
  translit: Ghālib Dadah
born: 1171
died: 1213
prominence: 3
regions:
  - anatolia
aliases:
  regional:
    - Şeyh Galib
review:
  status: model-labelled

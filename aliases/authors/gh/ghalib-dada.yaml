id: ghalib-dada
name:
  ar: غالب دده
  en: Ghalib Dada
  translit: Ghālib Dadah
born: 1171
died: 1213
prominence: 3
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Şeyh Galib
sources:
  - work: hadiyya
    at: 2/352
    for:
      - name
      - born
      - died
review:
  status: model-labelled

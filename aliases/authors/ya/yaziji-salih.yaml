id: yaziji-salih
name:
  ar: يازيجي صالح
  en: Yaziji Salih
  translit: Yāzījī Ṣāliḥ
died: after 811
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Yazıcı Sâlih
ids:
  tdv: yazici-salih
sources:
  - work: tdv
    at: yazici-salih
    for:
      - name
review:
  status: model-labelled

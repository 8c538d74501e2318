id: ibn-abi-al-rijal-al-sanani
name:
  ar: ابن أبي الرجال الصنعاني
  en: Ibn Abi al-Rijal al-San'ani
died: 1092
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
aliases:
  full:
    - أحمد بن صالح
ids:
  openiti: 1092AhmadIbnAbiRijal
  tdv: ibn-ebur-rical-safiyyuddin
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

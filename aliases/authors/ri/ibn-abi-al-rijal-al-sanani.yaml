id: ibn-abi-al-rijal-al-sanani
name:
  ar: ابن أبي الرجال الصنعاني
  en: Ibn Abi al-Rijal al-San'ani
born: 1029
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
  - work: kahhala
    at: 1/253
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/163
    for:
      - died
  - work: tdv
    at: ibn-ebur-rical-safiyyuddin
    for:
      - died
review:
  status: model-labelled

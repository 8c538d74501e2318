id: suhaym-abd-bani-al-hashas
name:
  ar: سحيم عبد بني الحسحاس
  en: Suhaym Abd Bani al-Hashas
  translit: Suḥaym ʻAbd Banī al-Ḥasḥās
died: about 40
prominence: 2
fields:
  - poet
regions:
  - arabia
aliases:
  ism:
    - سحيم
ids:
  tdv: suhaym
sources:
  - work: kahhala
    at: 4/206
    for:
      - name
      - died
  - work: tdv
    at: suhaym
    for:
      - name
review:
  status: model-labelled

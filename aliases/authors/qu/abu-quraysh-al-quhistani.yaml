id: abu-quraysh-al-quhistani
name:
  ar: أبو قريش القهستاني
  en: Abu Quraysh al-Quhistani
  translit: Abū Quraysh al-Quhistānī
died: 313
prominence: 2
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - محمد بن جمعة بن خلف
ids:
  tdv: ebu-kureys
sources:
  - work: kahhala
    at: 9/159
    for:
      - name
      - died
  - work: hadiyya
    at: 2/30
    for:
      - name
      - died
  - work: tdv
    at: ebu-kureys
    for:
      - name
      - died
review:
  status: model-labelled

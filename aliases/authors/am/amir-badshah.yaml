id: amir-badshah
name:
  ar: أمير بادشاه
  en: Amir Badshah
died: about 972 or 987
prominence: 2
school: hanafi
aliases:
  known-as:
    - أمير باد شاه
  full:
    - محمد أمين بن محمود
  nisba:
    - البخاري
    - الحنفي
ids:
  shamela: 1697
  openiti: 0972IbnMahmudAmirBadishahBukhari
  wikidata: Q124771509
  tdv: emir-padisah
sources:
  - work: kahhala
    at: 9/80
    says:
      died: about 987
  - work: hadiyya
    at: 2/249
    for:
      - name
      - school
    says:
      died: about 987
  - work: tdv
    at: emir-padisah
    for:
      - name
review:
  status: model-labelled

id: amir-badshah
name:
  ar: أمير بادشاه
  en: Amir Badshah
died: about 972 or 987
prominence: 2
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
review:
  status: model-labelled

id: salih-ibn-abd-al-quddus
name:
  ar: صالح بن عبد القدوس
  en: Salih ibn Abd al-Quddus
died: about 167
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  kunya:
    - أبو الفضل
  nisba:
    - البصري
ids:
  tdv: salih-b-abdulkuddus
sources:
  - work: tdv
    at: salih-b-abdulkuddus
    for:
      - name
review:
  status: model-labelled

id: al-ajluni
name:
  ar: العجلوني
  en: al-Ajluni
died: 1162
prominence: 3
aliases:
  full:
    - إسماعيل بن محمد بن عبد الهادي
  kunya:
    - أبو الفداء
  nisba:
    - العجلوني
    - الجراحي
    - الدمشقي
    - الشافعي
ids:
  shamela: 415
  openiti: 1162IbnMuammadAbuFidaCajluni
  wikidata: Q12182256
review:
  status: model-labelled

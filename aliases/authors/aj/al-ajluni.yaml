id: al-ajluni
name:
  ar: العجلوني
  en: al-Ajluni
  translit: al-ʻAjlūnī
born: 1087
died: 1162
prominence: 3
school: shafii
tradition: sunni
regions:
  - syria
teachers:
  - abd-al-ghani-al-nabulusi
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
  tdv: acluni-ismail-b-muhammed
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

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
fields:
  - traditionist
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
  - work: kahhala
    at: 2/292
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/220
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: العجلوني
    for:
      - name
      - born
      - died
  - work: tdv
    at: acluni-ismail-b-muhammed
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

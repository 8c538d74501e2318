id: al-saghani
name:
  ar: رضي الدين الصغاني
  en: Radi al-Din al-Saghani
  translit: Raḍī al-Dīn al-Ṣaghānī
born: 577
died: 650
prominence: 3
school: hanafi
tradition: sunni
fields:
  - philologist
  - traditionist
regions:
  - south-asia
  - iraq
aliases:
  known-as:
    - الصغاني
    - الصاغاني
  full:
    - الحسن بن محمد بن الحسن
  kunya:
    - أبو الفضائل
  laqab:
    - رضي الدين
  nisba:
    - الصغاني
    - الصاغاني
    - اللاهوري
    - الحنفي
ids:
  shamela: 488
  openiti: 0650IbnMuhammadRadiDinSaghani
  wikidata: Q12186422
  viaf: "90076738"
  tdv: sagani-radiyyuddin
sources:
  - work: kahhala
    at: 3/279
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/281
    for:
      - name
      - died
      - school
  - work: tdv
    at: sagani-radiyyuddin
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

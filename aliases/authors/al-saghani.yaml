id: al-saghani
name:
  ar: رضي الدين الصغاني
  en: Radi al-Din al-Saghani
died: 650
prominence: 3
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
review:
  status: model-labelled

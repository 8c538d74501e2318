id: mustafa-sabri
name:
  ar: مصطفى صبري
  en: Mustafa Sabri
  translit: Muṣṭafá Ṣabrī
born: 1286
died: 1373
prominence: 3
school: hanafi
tradition: sunni
regions:
  - anatolia
  - egypt
aliases:
  known-as:
    - مصطفى صبري أفندي
  nisba:
    - التوقادي
review:
  status: model-labelled

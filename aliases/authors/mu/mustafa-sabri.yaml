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
fields:
  - theologian
regions:
  - anatolia
  - egypt
aliases:
  known-as:
    - مصطفى صبري أفندي
  nisba:
    - التوقادي
ids:
  tdv: mustafa-sabri-efendi
sources:
  - work: tdv
    at: mustafa-sabri-efendi
    for:
      - name
review:
  status: model-labelled

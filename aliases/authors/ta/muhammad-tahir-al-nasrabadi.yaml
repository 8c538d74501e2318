id: muhammad-tahir-al-nasrabadi
name:
  ar: محمد طاهر النصرآبادي
  en: Muhammad Tahir al-Nasrabadi
  translit: Muḥammad Ṭāhir al-Naṣrābādī
died: after 1091
prominence: 2
fields:
  - poet
regions:
  - iran
ids:
  tdv: nasrabadi-muhammed-tahir
sources:
  - work: tdv
    at: nasrabadi-muhammed-tahir
    for:
      - name
review:
  status: model-labelled

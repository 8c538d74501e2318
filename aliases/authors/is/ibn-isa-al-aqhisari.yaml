id: ibn-isa-al-aqhisari
name:
  ar: ابن عيسى الآقحصاري
  en: Ibn Isa al-Aqhisari
  translit: Ibn ʻĪsá al-Āqḥiṣārī
died: 967
prominence: 1
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  full:
    - إلياس بن عيسى
  regional:
    - İbn Îsâ
ids:
  tdv: ibn-isa
sources:
  - work: tdv
    at: ibn-isa
    for:
      - name
      - died
review:
  status: model-labelled

id: abu-al-yaqzan-al-nassaba
name:
  ar: أبو اليقظان النسابة
  en: Abu al-Yaqzan al-Nassaba
  translit: Abū al-Yaqẓān al-Nassābah
died: 190
prominence: 1
fields:
  - genealogist
aliases:
  known-as:
    - سحيم بن حفص
  full:
    - عامر بن حفص
sources:
  - work: kahhala
    at: 5/53
    for:
      - name
      - died
  - work: hadiyya
    at: 1/435
    for:
      - name
      - died
review:
  status: model-labelled

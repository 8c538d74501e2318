id: yaqub-afwi
name:
  ar: يعقوب عفوي
  en: Ya'qub Afwi
  translit: Yaʻqūb ʻAfwī
died: 1149
prominence: 2
school: hanafi
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - يعقوب بن مصطفى
  nisba:
    - الجلوتي
  regional:
    - Yâkub Afvî
ids:
  tdv: afvi-yakub
sources:
  - work: kahhala
    at: 13/252
    for:
      - name
      - died
  - work: hadiyya
    at: 2/547
    for:
      - name
      - died
  - work: tdv
    at: afvi-yakub
    for:
      - name
      - died
review:
  status: model-labelled

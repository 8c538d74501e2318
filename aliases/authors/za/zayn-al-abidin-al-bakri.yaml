id: zayn-al-abidin-al-bakri
name:
  ar: زين العابدين البكري
  en: Zayn al-Abidin al-Bakri
died: 1013
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - egypt
aliases:
  nisba:
    - البكري
    - الصديقي
    - القاهري
sources:
  - work: kahhala
    at: 4/197
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/379
    for:
      - name
      - died
      - school
review:
  status: model-labelled

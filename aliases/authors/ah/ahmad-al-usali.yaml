id: ahmad-al-usali
name:
  ar: أحمد العسالي
  en: Ahmad al-Usali
  translit: Aḥmad al-ʻUsālī
died: 1048
prominence: 1
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - أحمد بن علي
  nisba:
    - الحريري
    - الخلوتي
sources:
  - work: kahhala
    at: 2/5
    for:
      - name
      - died
  - work: hadiyya
    at: 1/158
    for:
      - name
      - died
review:
  status: model-labelled

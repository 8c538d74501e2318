id: ismail-haqqi-al-manastiri
name:
  ar: إسماعيل حقي المناستري
  en: Isma'il Haqqi al-Manastiri
  translit: Ismāʻīl Ḥaqqī al-Manāstirī
died: 1330
prominence: 2
fields:
  - theologian
  - preacher
regions:
  - anatolia
aliases:
  regional:
    - Manastırlı İsmâil Hakkı
ids:
  tdv: manastirli-ismail-hakki
sources:
  - work: kahhala
    at: 2/266
    for:
      - name
      - died
  - work: hadiyya
    at: 1/222
    for:
      - name
      - died
  - work: tdv
    at: manastirli-ismail-hakki
    for:
      - name
review:
  status: model-labelled

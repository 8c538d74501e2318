id: sulayman-fadil-al-rumi
name:
  ar: سليمان فاضل الرومي
  en: Sulayman Fadil al-Rumi
  translit: Sulaymān Fāḍil al-Rūmī
died: 1134
prominence: 2
fields:
  - preacher
  - traditionist
regions:
  - anatolia
aliases:
  full:
    - سليمان بن أحمد بن مصطفى
  regional:
    - Süleyman Fâzıl Efendi
ids:
  tdv: suleyman-fazil-efendi
sources:
  - work: kahhala
    at: 4/254
    for:
      - name
      - died
  - work: kahhala
    at: 4/272
    for:
      - name
      - died
  - work: hadiyya
    at: 1/403
    for:
      - name
      - died
  - work: tdv
    at: suleyman-fazil-efendi
    for:
      - name
      - died
review:
  status: model-labelled

id: muhammad-al-aqkirmani
name:
  ar: محمد الآقكرماني
  en: Muhammad al-Aqkirmani
  translit: Muḥammad al-Āqkirmānī
died: 1174
prominence: 2
school: hanafi
fields:
  - theologian
regions:
  - anatolia
aliases:
  full:
    - محمد بن مصطفى
  regional:
    - Akkirmânî
ids:
  tdv: akkirmani
sources:
  - work: tdv
    at: akkirmani
    for:
      - name
      - died
review:
  status: model-labelled

id: naqshi-al-aqkirmani
name:
  ar: نقشي الآقكرماني
  en: Naqshi al-Aqkirmani
  translit: Naqshī al-Āqkirmānī
died: 1065
prominence: 2
fields:
  - sufi
  - poet
aliases:
  ism:
    - علي
  regional:
    - Nakşî-i Akkirmânî
ids:
  tdv: naksi-i-akkirmani
sources:
  - work: kahhala
    at: 7/170
    for:
      - name
      - died
  - work: hadiyya
    at: 1/758
    for:
      - name
      - died
  - work: tdv
    at: naksi-i-akkirmani
    for:
      - name
      - died
review:
  status: model-labelled

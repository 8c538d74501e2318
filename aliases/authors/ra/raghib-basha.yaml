id: raghib-basha
name:
  ar: راغب باشا
  en: Raghib Basha
  translit: Rāghib Bāshā
born: 1110
died: 1176
prominence: 2
fields:
  - statesman
  - poet
regions:
  - anatolia
aliases:
  full:
    - محمد راغب بن محمد شوقي
  regional:
    - Koca Râgıb Paşa
ids:
  tdv: ragib-pasa
sources:
  - work: kahhala
    at: 9/304
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/334
    for:
      - name
      - born
      - died
  - work: tdv
    at: ragib-pasa
    for:
      - name
      - died
  - work: fihrist
    at: person_31876500
    for:
      - name
review:
  status: model-labelled

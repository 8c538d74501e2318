id: suyulji-zadah-muhammad-najib
name:
  ar: صويولجي زاده محمد نجيب
  en: Suyulji Zadah Muhammad Najib
  translit: Ṣūyūljī Zādah Muḥammad Najīb
died: 1171
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  full:
    - محمد نجيب بن عمر
  regional:
    - Suyolcuzâde Mehmed Necib
ids:
  tdv: suyolcuzade-mehmed-necib
sources:
  - work: hadiyya
    at: 2/332
    for:
      - name
    says:
      died: 1172
  - work: tdv
    at: suyolcuzade-mehmed-necib
    for:
      - name
      - died
review:
  status: model-labelled

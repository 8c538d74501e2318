id: shaykhi-al-kirmiyani
name:
  ar: شيخي الكرمياني
  en: Shaykhi al-Kirmiyani
  translit: Shaykhī al-Kirmiyānī
died: about 832
prominence: 3
fields:
  - poet
  - physician
regions:
  - anatolia
aliases:
  regional:
    - Şeyhî
ids:
  tdv: seyhi
sources:
  - work: tdv
    at: seyhi
    for:
      - name
review:
  status: model-labelled

id: mahmud-umar-al-bajuri
name:
  ar: محمود عمر الباجوري
  en: Mahmud Umar al-Bajuri
  translit: Maḥmūd ʻUmar al-Bājūrī
died: about 1323
prominence: 1
fields:
  - philologist
regions:
  - egypt
sources:
  - work: kahhala
    at: 12/184
    for:
      - name
    says:
      died: 1323
  - work: hadiyya
    at: 2/422
    for:
      - name
review:
  status: model-labelled

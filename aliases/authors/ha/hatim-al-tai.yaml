id: hatim-al-tai
name:
  ar: حاتم الطائي
  en: Hatim al-Ta'i
  translit: Ḥātim al-Ṭāʼī
died: about 46 BH
prominence: 4
fields:
  - poet
regions:
  - najd
aliases:
  full:
    - حاتم بن عبد الله بن سعد
ids:
  tdv: hatim-et-tai
sources:
  - work: kahhala
    at: 3/173
    for:
      - name
    says:
      died: about 45 BH
  - work: tdv
    at: hatim-et-tai
    for:
      - name
review:
  status: model-labelled

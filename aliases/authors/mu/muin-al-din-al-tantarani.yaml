id: muin-al-din-al-tantarani
name:
  ar: معين الدين الطنطراني
  en: Mu'in al-Din al-Tantarani
  translit: Muʻīn al-Dīn al-Ṭanṭarānī
died: about 485
prominence: 2
fields:
  - poet
aliases:
  full:
    - أحمد بن عبد الرزاق
  kunya:
    - أبو نصر
ids:
  tdv: tantarani
sources:
  - work: kahhala
    at: 1/272
    for:
      - name
    says:
      died: alive before 485
  - work: hadiyya
    at: 1/80
    for:
      - name
    says:
      died: 485
  - work: tdv
    at: tantarani
    for:
      - name
review:
  status: model-labelled

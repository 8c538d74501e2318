id: hasan-husni-al-tuwayrani
name:
  ar: حسن حسني الطويراني
  en: Hasan Husni al-Tuwayrani
  translit: Ḥasan Ḥusnī al-Ṭuwayrānī
born: 1266
died: 1315
prominence: 1
fields:
  - poet
  - litterateur
regions:
  - egypt
aliases:
  full:
    - حسن حسني بن حسين عارف
sources:
  - work: kahhala
    at: 3/216
    for:
      - name
      - born
      - died
review:
  status: model-labelled

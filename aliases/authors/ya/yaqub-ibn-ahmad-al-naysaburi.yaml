id: yaqub-ibn-ahmad-al-naysaburi
name:
  ar: يعقوب بن أحمد النيسابوري
  en: Ya'qub ibn Ahmad al-Naysaburi
died: 474
prominence: 1
fields:
  - philologist
  - poet
regions:
  - khurasan
aliases:
  full:
    - يعقوب بن أحمد بن محمد بن أحمد
  kunya:
    - أبو يوسف
  nisba:
    - النيسابوري
sources:
  - work: kahhala
    at: 13/241
    for:
      - name
      - died
  - work: hadiyya
    at: 2/544
    for:
      - name
      - died
review:
  status: model-labelled

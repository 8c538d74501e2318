id: abd-allah-ibn-musab-al-zubayri
name:
  ar: عبد الله بن مصعب الزبيري
  en: Abd Allah ibn Mus'ab al-Zubayri
died: 184
prominence: 1
fields:
  - poet
  - statesman
regions:
  - hijaz
aliases:
  full:
    - عبد الله بن مصعب بن ثابت بن عبد الله بن الزبير
  kunya:
    - أبو بكر
ids:
  tdv: abdullah-b-musab
sources:
  - work: tdv
    at: abdullah-b-musab
    for:
      - name
      - died
review:
  status: model-labelled

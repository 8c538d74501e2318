id: ala-al-din-al-baji
name:
  ar: علاء الدين الباجي
  en: Ala al-Din al-Baji
  translit: ʻAlāʼ al-Dīn al-Bājī
born: 631
died: 714
prominence: 2
school: shafii
fields:
  - legal-theorist
regions:
  - egypt
aliases:
  full:
    - علي بن محمد بن عبد الرحمن بن خطاب
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/208
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/716
    for:
      - name
      - born
      - died
review:
  status: model-labelled

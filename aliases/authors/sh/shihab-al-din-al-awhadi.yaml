id: shihab-al-din-al-awhadi
name:
  ar: شهاب الدين الأوحدي
  en: Shihab al-Din al-Awhadi
  translit: Shihāb al-Dīn al-Awḥadī
born: 761
died: 811
prominence: 2
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - أحمد بن عبد الله بن الحسن
sources:
  - work: kahhala
    at: 1/287
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/119
    for:
      - name
      - died
review:
  status: model-labelled

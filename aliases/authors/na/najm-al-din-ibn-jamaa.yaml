id: najm-al-din-ibn-jamaa
name:
  ar: نجم الدين ابن جماعة
  en: Najm al-Din Ibn Jama'a
  translit: Najm al-Dīn Ibn Jamāʻah
born: 833
died: about 901
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - palestine
aliases:
  known-as:
    - ابن جماعة
  full:
    - محمد بن إبراهيم بن عبد الله
  kunya:
    - أبو البقاء
  nisba:
    - الكناني
    - المقدسي
sources:
  - work: kahhala
    at: 8/207
    for:
      - name
  - work: kahhala
    at: 9/101
    for:
      - name
  - work: hadiyya
    at: 2/218
    for:
      - name
      - born
    says:
      died: 901
review:
  status: model-labelled

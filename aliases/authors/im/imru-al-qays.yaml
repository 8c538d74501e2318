id: imru-al-qays
name:
  ar: امرؤ القيس
  en: Imru al-Qays
  translit: Imruʼ al-Qays
died: about 80 BH
prominence: 5
regions:
  - najd
aliases:
  known-as:
    - امرئ القيس
    - Imrul Qais
  full:
    - امرؤ القيس بن حجر بن الحارث
  nisba:
    - الكندي
  epithet:
    - الملك الضليل
ids:
  shamela: 2283
  viaf: "2439278"
note: Pre-Islamic poet of the royal house of Kinda, author of the first of the Mu'allaqat.
review:
  status: model-labelled

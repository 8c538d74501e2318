id: imru-al-qays
name:
  ar: امرؤ القيس
  en: Imru al-Qays
died: about 80 BH
prominence: 5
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
review:
  status: model-labelled

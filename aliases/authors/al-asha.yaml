id: al-asha
name:
  ar: الأعشى
  en: al-A'sha
died: about 7
prominence: 3
aliases:
  known-as:
    - أعشى قيس
    - الأعشى الكبير
  full:
    - ميمون بن قيس بن جندل
  kunya:
    - أبو بصير
  epithet:
    - صناجة العرب
review:
  status: model-labelled

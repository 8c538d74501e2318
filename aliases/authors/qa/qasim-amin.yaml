id: qasim-amin
name:
  ar: قاسم أمين
  en: Qasim Amin
  translit: Qāsim Amīn
died: 1326
prominence: 4
regions:
  - egypt
review:
  status: model-labelled

id: abd-al-razzaq-al-sanhuri
name:
  ar: عبد الرزاق السنهوري
  en: Abd al-Razzaq al-Sanhuri
  translit: ʻAbd al-Razzāq al-Sanhūrī
died: 1391
prominence: 3
regions:
  - egypt
review:
  status: model-labelled

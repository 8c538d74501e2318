id: abd-al-razzaq-al-sanhuri
name:
  ar: عبد الرزاق السنهوري
  en: Abd al-Razzaq al-Sanhuri
  translit: ʻAbd al-Razzāq al-Sanhūrī
died: 1391
prominence: 3
fields:
  - jurist
regions:
  - egypt
ids:
  tdv: senhuri-abdurrezzak-ahmed
sources:
  - work: tdv
    at: senhuri-abdurrezzak-ahmed
    for:
      - name
review:
  status: model-labelled

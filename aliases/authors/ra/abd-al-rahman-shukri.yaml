id: abd-al-rahman-shukri
name:
  ar: عبد الرحمن شكري
  en: Abd al-Rahman Shukri
  translit: ʻAbd al-Raḥmān Shukrī
died: 1378
prominence: 2
fields:
  - poet
regions:
  - egypt
ids:
  openiti: 1377CabdRahmanShukri
sources:
  - work: openiti
    at: 1377CabdRahmanShukri
    for:
      - name
review:
  status: model-labelled

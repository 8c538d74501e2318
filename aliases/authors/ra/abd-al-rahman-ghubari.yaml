id: abd-al-rahman-ghubari
name:
  ar: عبد الرحمن غباري
  en: Abd al-Rahman Ghubari
  translit: ʻAbd al-Raḥmān Ghubārī
died: 974
prominence: 2
fields:
  - poet
  - sufi
aliases:
  regional:
    - Gubârî Abdurrahman
ids:
  tdv: gubari-abdurrahman
sources:
  - work: tdv
    at: gubari-abdurrahman
    for:
      - name
      - died
review:
  status: model-labelled

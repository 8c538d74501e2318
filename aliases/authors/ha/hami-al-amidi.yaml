id: hami-al-amidi
name:
  ar: حامي الآمدي
  en: Hami al-Amidi
died: 1160
prominence: 1
fields:
  - poet
regions:
  - anatolia
ids:
  tdv: hami-i-amidi
sources:
  - work: tdv
    at: hami-i-amidi
    for:
      - name
      - died
review:
  status: model-labelled

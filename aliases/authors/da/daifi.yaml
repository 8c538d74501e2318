id: daifi
name:
  ar: ضعيفي
  en: Da'ifi
died: after 964
prominence: 1
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Zaîfî
ids:
  tdv: zaifi
sources:
  - work: tdv
    at: zaifi
    for:
      - name
review:
  status: model-labelled

id: abd-al-baqi-al-tabrizi
name:
  ar: عبد الباقي التبريزي
  en: Abd al-Baqi al-Tabrizi
died: 1039
prominence: 1
fields:
  - poet
regions:
  - iran
ids:
  tdv: abdulbaki-yi-tebrizi
sources:
  - work: tdv
    at: abdulbaki-yi-tebrizi
    for:
      - name
      - died
review:
  status: model-labelled

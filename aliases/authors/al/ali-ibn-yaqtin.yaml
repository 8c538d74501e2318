id: ali-ibn-yaqtin
name:
  ar: علي بن يقطين
  en: Ali ibn Yaqtin
born: 124
died: 182
prominence: 2
tradition: twelver
fields:
  - traditionist
  - statesman
regions:
  - iraq
aliases:
  nisba:
    - الكوفي
    - البغدادي
sources:
  - work: kahhala
    at: 7/262
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/667
    for:
      - name
      - died
review:
  status: model-labelled

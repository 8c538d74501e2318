id: muhammad-hijazi-al-waiz
name:
  ar: محمد حجازي الواعظ
  en: Muhammad Hijazi al-Wa'iz
  translit: Muḥammad Ḥijāzī al-Wāʻiẓ
born: 957
died: 1035
prominence: 1
school: shafii
fields:
  - preacher
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد بن عبد الله
  nisba:
    - القلقشندي
sources:
  - work: kahhala
    at: 11/283
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 9/177
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/274
    for:
      - name
      - died
review:
  status: model-labelled

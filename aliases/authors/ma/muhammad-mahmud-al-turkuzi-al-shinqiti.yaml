id: muhammad-mahmud-al-turkuzi-al-shinqiti
name:
  ar: محمد محمود التركزي الشنقيطي
  en: Muhammad Mahmud al-Turkuzi al-Shinqiti
  translit: Muḥammad Maḥmūd al-Turkuzī al-Shinqīṭī
died: 1322
prominence: 2
fields:
  - philologist
regions:
  - egypt
aliases:
  full:
    - محمد محمود بن أحمد بن محمد
ids:
  tdv: sinkiti-muhammed-mahmud
sources:
  - work: kahhala
    at: 11/313
    for:
      - name
      - died
  - work: tdv
    at: sinkiti-muhammed-mahmud
    for:
      - name
review:
  status: model-labelled

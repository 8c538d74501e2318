id: sulayman-ibn-musa-al-ashari
name:
  ar: سليمان بن موسى الأشعري
  en: Sulayman ibn Musa al-Ash'ari
  translit: Sulaymān ibn Mūsá al-Ashʻarī
died: 652
prominence: 1
school: hanafi
fields:
  - philologist
regions:
  - yemen
aliases:
  full:
    - سليمان بن موسى بن سليمان
  kunya:
    - أبو الربيع
  nisba:
    - الزبيدي
sources:
  - work: kahhala
    at: 4/278
    for:
      - name
      - died
  - work: hadiyya
    at: 1/400
    for:
      - name
      - died
review:
  status: model-labelled

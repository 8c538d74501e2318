id: kakah-ahmad-al-barzanji
name:
  ar: كاكه أحمد البرزنجي
  en: Kakah Ahmad al-Barzanji
  translit: Kākah Aḥmad al-Barzanjī
died: 1305
prominence: 2
school: shafii
fields:
  - sufi
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد معروف
  nisba:
    - النودهي
    - الشهرزوري
sources:
  - work: kahhala
    at: 2/158
    for:
      - name
      - died
  - work: hadiyya
    at: 1/192
    for:
      - name
      - died
review:
  status: model-labelled

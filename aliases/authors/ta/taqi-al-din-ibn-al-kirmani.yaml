id: taqi-al-din-ibn-al-kirmani
name:
  ar: تقي الدين ابن الكرماني
  en: Taqi al-Din Ibn al-Kirmani
  translit: Taqī al-Dīn Ibn al-Kirmānī
died: 833
prominence: 2
school: shafii
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - يحيى بن محمد بن يوسف
  nisba:
    - السعيدي
ids:
  tdv: ibnul-kirmani
sources:
  - work: kahhala
    at: 13/230
    for:
      - name
      - died
  - work: hadiyya
    at: 2/527
    for:
      - name
      - died
  - work: tdv
    at: ibnul-kirmani
    for:
      - name
      - died
review:
  status: model-labelled

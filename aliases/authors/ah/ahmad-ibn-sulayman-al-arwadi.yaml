id: ahmad-ibn-sulayman-al-arwadi
name:
  ar: أحمد بن سليمان الأروادي
  en: Ahmad ibn Sulayman al-Arwadi
  translit: Aḥmad ibn Sulaymān al-Arwādī
died: 1275
prominence: 2
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - أحمد بن سليمان
  nisba:
    - الطرابلسي
    - الخالدي
ids:
  tdv: ervadi
sources:
  - work: kahhala
    at: 1/236
    for:
      - name
    says:
      died: about 1275
  - work: tdv
    at: ervadi
    for:
      - name
      - died
  - work: fihrist
    at: person_f554
    for:
      - name
  - work: fihrist
    at: person_51575823
    for:
      - name
review:
  status: model-labelled

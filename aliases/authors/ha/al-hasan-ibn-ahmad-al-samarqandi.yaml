id: al-hasan-ibn-ahmad-al-samarqandi
name:
  ar: الحسن بن أحمد السمرقندي
  en: al-Hasan ibn Ahmad al-Samarqandi
  translit: al-Ḥasan ibn Aḥmad al-Samarqandī
born: 409
died: 491
prominence: 1
fields:
  - traditionist
aliases:
  full:
    - الحسن بن أحمد بن محمد بن القاسم
  kunya:
    - أبو محمد
sources:
  - work: kahhala
    at: 3/203
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/277
    for:
      - name
      - born
      - died
review:
  status: model-labelled

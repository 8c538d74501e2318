id: ahmad-ibn-hasan-al-qannawji
name:
  ar: أحمد بن حسن القنوجي
  en: Ahmad ibn Hasan al-Qannawji
  translit: Aḥmad ibn Ḥasan al-Qannawjī
born: 1246
died: 1277
prominence: 1
regions:
  - south-asia
aliases:
  full:
    - أحمد بن حسن بن علي
  nisba:
    - البخاري
sources:
  - work: kahhala
    at: 1/195
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/188
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: ahmad-ibn-al-hasan-al-jawhari
name:
  ar: أحمد بن الحسن الجوهري
  en: Ahmad ibn al-Hasan al-Jawhari
  translit: Aḥmad ibn al-Ḥasan al-Jawharī
died: 1182
prominence: 2
school: shafii
fields:
  - theologian
regions:
  - egypt
aliases:
  full:
    - أحمد بن الحسن بن عبد الكريم
  nisba:
    - الخالدي
sources:
  - work: kahhala
    at: 1/185
    for:
      - name
      - died
  - work: kahhala
    at: 1/193
    for:
      - name
    says:
      died: 1181
  - work: hadiyya
    at: 1/178
    for:
      - name
      - died
review:
  status: model-labelled

id: ahmad-ibn-al-khayyat-al-zukari
name:
  ar: أحمد بن الخياط الزكاري
  en: Ahmad ibn al-Khayyat al-Zukari
  translit: Aḥmad ibn al-Khayyāṭ al-Zukārī
born: 1252
died: 1343
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  known-as:
    - ابن الخياط
  full:
    - أحمد بن محمد بن عمر بن عبد الهادي
  kunya:
    - أبو العباس
  nisba:
    - الفاسي
sources:
  - work: kahhala
    at: 2/139
    for:
      - name
      - born
      - died
review:
  status: model-labelled

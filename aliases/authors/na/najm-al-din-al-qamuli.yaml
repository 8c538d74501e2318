id: najm-al-din-al-qamuli
name:
  ar: نجم الدين القمولي
  en: Najm al-Din al-Qamuli
  translit: Najm al-Dīn al-Qamūlī
died: 727
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - أحمد بن محمد بن مكي
  kunya:
    - أبو العباس
  nisba:
    - المخزومي
sources:
  - work: kahhala
    at: 2/160
    for:
      - name
      - died
  - work: hadiyya
    at: 1/105
    for:
      - name
      - died
review:
  status: model-labelled

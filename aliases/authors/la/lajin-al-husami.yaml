id: lajin-al-husami
name:
  ar: لاجين الحسامي
  en: Lajin al-Husami
died: 738
prominence: 1
regions:
  - syria
aliases:
  nisba:
    - الذهبي
    - الطرابلسي
sources:
  - work: kahhala
    at: 8/151
    for:
      - name
  - work: hadiyya
    at: 1/839
    for:
      - name
      - died
review:
  status: model-labelled

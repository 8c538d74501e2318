id: al-awzai
name:
  ar: الأوزاعي
  en: al-Awza'i
  translit: al-Awzāʻī
born: 88
died: 157
prominence: 4
tradition: sunni
fields:
  - jurist
  - traditionist
regions:
  - syria
teachers:
  - ibn-shihab-al-zuhri
aliases:
  full:
    - عبد الرحمن بن عمرو بن يحمد
  kunya:
    - أبو عمرو
  nisba:
    - الأوزاعي
    - الشامي
ids:
  tdv: evzai
note: Leading jurist of Umayyad and early Abbasid Syria, eponym of a school of law that died out.
sources:
  - work: kahhala
    at: 5/163
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/511
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "3967"
    for:
      - name
      - died
  - work: tdv
    at: evzai
    for:
      - name
      - born
      - died
review:
  status: model-labelled

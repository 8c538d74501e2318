id: shihab-al-din-al-haskafi
name:
  ar: شهاب الدين الحصكفي
  en: Shihab al-Din al-Haskafi
  translit: Shihāb al-Dīn al-Ḥaṣkafī
died: 895
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - أحمد بن يوسف
  nisba:
    - السندي
    - الحلبي
sources:
  - work: kahhala
    at: 2/210
    for:
      - name
      - died
  - work: hadiyya
    at: 1/136
    for:
      - name
      - died
review:
  status: model-labelled

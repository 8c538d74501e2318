id: muhammad-husayn-al-shahrastani
name:
  ar: محمد حسين الشهرستاني
  en: Muhammad Husayn al-Shahrastani
  translit: Muḥammad Ḥusayn al-Shahrastānī
died: 1315
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمد حسين بن محمد علي
  nisba:
    - المرعشي
    - الحسيني
sources:
  - work: hadiyya
    at: 2/396
    for:
      - name
      - died
review:
  status: model-labelled

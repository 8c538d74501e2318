id: muhammad-husayn-al-muzaffar
name:
  ar: محمد حسين المظفر
  en: Muhammad Husayn al-Muzaffar
  translit: Muḥammad Ḥusayn al-Muẓaffar
died: 1381
prominence: 1
tradition: twelver
fields:
  - historian
regions:
  - iraq
ids:
  openiti: 1381MuhammadHusaynMuzaffar
sources:
  - work: openiti
    at: 1381MuhammadHusaynMuzaffar
    for:
      - name
      - died
review:
  status: model-labelled

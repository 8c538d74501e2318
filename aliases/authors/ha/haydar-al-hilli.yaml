id: haydar-al-hilli
name:
  ar: حيدر الحلي
  en: Haydar al-Hilli
born: 1246
died: 1304
prominence: 2
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - حيدر بن سليمان بن داود
  nisba:
    - الحسيني
ids:
  shamela: 1231
  openiti: 1304HaydarIbnSulaymanHilli
sources:
  - work: kahhala
    at: 4/90
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

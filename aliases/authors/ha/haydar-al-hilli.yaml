id: haydar-al-hilli
name:
  ar: حيدر الحلي
  en: Haydar al-Hilli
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled

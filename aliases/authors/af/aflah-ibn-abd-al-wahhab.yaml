id: aflah-ibn-abd-al-wahhab
name:
  ar: أفلح بن عبد الوهاب
  en: Aflah ibn Abd al-Wahhab
  translit: Aflaḥ ibn ʻAbd al-Wahhāb
died: 3rd century
prominence: 2
tradition: ibadi
fields:
  - statesman
  - jurist
regions:
  - maghrib
aliases:
  nisba:
    - الرستمي
ids:
  openiti: 0250AflahIbnCabdWahhab
sources:
  - work: openiti
    at: 0250AflahIbnCabdWahhab
    for:
      - name
review:
  status: model-labelled

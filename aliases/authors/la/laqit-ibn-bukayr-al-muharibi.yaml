id: laqit-ibn-bukayr-al-muharibi
name:
  ar: لقيط بن بكير المحاربي
  en: Laqit ibn Bukayr al-Muharibi
died: 190
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - لقيط بن بكير
  nisba:
    - المحاربي
sources:
  - work: kahhala
    at: 8/157
    for:
      - name
      - died
review:
  status: model-labelled

id: muhammad-ibn-muhammad-ibn-al-ashath-al-kufi
name:
  ar: محمد بن محمد بن الأشعث الكوفي
  en: Muhammad ibn Muhammad ibn al-Ash'ath al-Kufi
  translit: Muḥammad ibn Muḥammad ibn al-Ashʻath al-Kūfī
died: 4th century
prominence: 1
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد بن الأشعث
  kunya:
    - أبو علي
ids:
  openiti: 0350MuhammadIbnMuhammadIbnAshcath
sources:
  - work: openiti
    at: 0350MuhammadIbnMuhammadIbnAshcath
    for:
      - name
review:
  status: model-labelled

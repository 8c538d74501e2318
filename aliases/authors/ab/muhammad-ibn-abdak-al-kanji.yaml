id: muhammad-ibn-abdak-al-kanji
name:
  ar: محمد ابن عبدك الكنجي
  en: Muhammad Ibn Abdak al-Kanji
died: 682
prominence: 1
fields:
  - traditionist
aliases:
  full:
    - محمد بن محمد بن حسين
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الكنجي
sources:
  - work: kahhala
    at: 11/210
    for:
      - name
      - died
review:
  status: model-labelled

id: jalal-al-din-al-rumi
name:
  ar: جلال الدين الرومي
  en: Jalal al-Din al-Rumi
died: 672
prominence: 5
aliases:
  known-as:
    - الرومي
    - مولانا الرومي
  full:
    - محمد بن محمد بن الحسين
  laqab:
    - جلال الدين
  nisba:
    - الرومي
    - البلخي
    - القونوي
  regional:
    - Mevlana
    - Mevlana Celaleddin Rumi
    - Molavi
    - Maulana Rum
review:
  status: model-labelled

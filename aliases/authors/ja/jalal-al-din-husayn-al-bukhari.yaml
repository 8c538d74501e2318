id: jalal-al-din-husayn-al-bukhari
name:
  ar: جلال الدين حسين البخاري
  en: Jalal al-Din Husayn al-Bukhari
  translit: Jalāl al-Dīn Ḥusayn al-Bukhārī
died: 785
prominence: 2
fields:
  - sufi
regions:
  - south-asia
aliases:
  known-as:
    - مخدوم جهانيان
  full:
    - حسين بن أحمد
  kunya:
    - أبو عبد الله
ids:
  tdv: celaleddin-huseyin-el-buhari
sources:
  - work: tdv
    at: celaleddin-huseyin-el-buhari
    for:
      - name
      - died
  - work: fihrist
    at: person_91095241
    for:
      - name
review:
  status: model-labelled

id: al-husayn-ibn-said-al-ahwazi
name:
  ar: الحسين بن سعيد الأهوازي
  en: al-Husayn ibn Sa'id al-Ahwazi
  translit: al-Ḥusayn ibn Saʻīd al-Ahwāzī
died: 3rd century
prominence: 2
tradition: twelver
fields:
  - traditionist
aliases:
  full:
    - الحسين بن سعيد بن حماد
  nisba:
    - الكوفي
sources:
  - work: kahhala
    at: 4/10
    for:
      - name
    says:
      died: alive in 300
  - work: openiti
    at: 0300IbnSacidKufi
    for:
      - name
review:
  status: model-labelled

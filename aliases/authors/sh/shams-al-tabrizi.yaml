id: shams-al-tabrizi
name:
  ar: شمس التبريزي
  en: Shams al-Tabrizi
  translit: Shams al-Tabrīzī
died: about 645
prominence: 4
regions:
  - anatolia
aliases:
  laqab:
    - شمس الدين
  regional:
    - Şems-i Tebrizi
ids:
  tdv: sems-i-tebrizi
review:
  status: model-labelled

id: shams-al-tabrizi
name:
  ar: شمس التبريزي
  en: Shams al-Tabrizi
  translit: Shams al-Tabrīzī
died: about 645
prominence: 4
fields:
  - sufi
regions:
  - anatolia
aliases:
  laqab:
    - شمس الدين
  regional:
    - Şems-i Tebrizi
ids:
  viaf: "53270365"
  tdv: sems-i-tebrizi
sources:
  - work: hadiyya
    at: 2/123
    for:
      - name
    says:
      died: 645
  - work: tdv
    at: sems-i-tebrizi
    for:
      - name
review:
  status: model-labelled

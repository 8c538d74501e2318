id: nashati-al-adirnawi
name:
  ar: نشاطي الأدرنوي
  en: Nashati al-Adirnawi
  translit: Nashāṭī al-Adirnawī
died: 1085
prominence: 2
fields:
  - poet
  - sufi
aliases:
  ism:
    - أحمد
  nisba:
    - المولوي
  regional:
    - Neşâtî
ids:
  tdv: nesati
sources:
  - work: hadiyya
    at: 1/162
    for:
      - name
      - died
  - work: tdv
    at: nesati
    for:
      - name
      - died
review:
  status: model-labelled

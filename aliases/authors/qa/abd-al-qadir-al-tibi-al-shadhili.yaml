id: abd-al-qadir-al-tibi-al-shadhili
name:
  ar: عبد القادر الطيبي الشاذلي
  en: Abd al-Qadir al-Tibi al-Shadhili
  translit: ʻAbd al-Qādir al-Ṭībī al-Shādhilī
died: 899
prominence: 1
fields:
  - sufi
aliases:
  full:
    - عبد القادر بن علي بن أحمد
  nisba:
    - الوفائي
sources:
  - work: kahhala
    at: 5/294
    for:
      - name
      - died
  - work: hadiyya
    at: 1/598
    for:
      - name
      - died
review:
  status: model-labelled

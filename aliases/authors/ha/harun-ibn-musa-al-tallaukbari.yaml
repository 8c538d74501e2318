id: harun-ibn-musa-al-tallaukbari
name:
  ar: هارون بن موسى التلعكبري
  en: Harun ibn Musa al-Talla'ukbari
  translit: Hārūn ibn Mūsá al-Tallaʻukbarī
died: 385
prominence: 1
tradition: twelver
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - هارون بن موسى بن أحمد
  kunya:
    - أبو محمد
  nisba:
    - الشيباني
sources:
  - work: kahhala
    at: 13/130
    for:
      - name
      - died
  - work: hadiyya
    at: 2/503
    for:
      - name
      - died
review:
  status: model-labelled

id: jabir-al-jufi
name:
  ar: جابر الجعفي
  en: Jabir al-Ju'fi
  translit: Jābir al-Juʻfī
died: 128
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - جابر بن يزيد بن الحارث
  kunya:
    - أبو عبد الله
  nisba:
    - الكوفي
ids:
  tdv: cabir-el-cufi
sources:
  - work: kahhala
    at: 3/106
    for:
      - name
      - died
  - work: hadiyya
    at: 1/249
    for:
      - name
    says:
      died: 127
  - work: tdv
    at: cabir-el-cufi
    for:
      - name
      - died
review:
  status: model-labelled

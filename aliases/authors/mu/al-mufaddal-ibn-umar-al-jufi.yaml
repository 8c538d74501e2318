id: al-mufaddal-ibn-umar-al-jufi
name:
  ar: المفضل بن عمر الجعفي
  en: al-Mufaddal ibn Umar al-Ju'fi
  translit: al-Mufaḍḍal ibn ʻUmar al-Juʻfī
died: 2nd century
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - المفضل بن عمر
ids:
  openiti: 0145MufaddalIbnCumarJucfi
sources:
  - work: openiti
    at: 0145MufaddalIbnCumarJucfi
    for:
      - name
review:
  status: model-labelled

id: ahmad-ibn-al-fadl-al-nuaymi
name:
  ar: أحمد بن الفضل النعيمي
  en: Ahmad ibn al-Fadl al-Nu'aymi
died: 415
prominence: 1
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - أحمد بن الفضل
  kunya:
    - أبو منصور
  nisba:
    - النعيمي
    - الجرجاني
sources:
  - work: kahhala
    at: 2/46
    for:
      - name
      - died
review:
  status: model-labelled

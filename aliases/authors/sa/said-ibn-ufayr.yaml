id: said-ibn-ufayr
name:
  ar: سعيد بن عفير
  en: Sa'id ibn Ufayr
died: 226
prominence: 2
fields:
  - traditionist
  - historian
  - genealogist
regions:
  - egypt
aliases:
  full:
    - سعيد بن كثير بن عفير
  kunya:
    - أبو عثمان
  nisba:
    - الأنصاري
    - المصري
ids:
  tdv: said-b-ufeyr
sources:
  - work: tdv
    at: said-b-ufeyr
    for:
      - name
      - died
review:
  status: model-labelled

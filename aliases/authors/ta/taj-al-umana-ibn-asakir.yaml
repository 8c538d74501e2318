id: taj-al-umana-ibn-asakir
name:
  ar: تاج الأمناء ابن عساكر
  en: Taj al-Umana Ibn Asakir
  translit: Tāj al-Umanāʼ Ibn ʻAsākir
died: 610
prominence: 1
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - أحمد بن محمد بن الحسن
  kunya:
    - أبو الفضل
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 2/92
    for:
      - name
      - died
  - work: hadiyya
    at: 1/89
    for:
      - name
    says:
      died: 603
review:
  status: model-labelled

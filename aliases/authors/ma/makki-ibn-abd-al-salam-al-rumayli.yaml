id: makki-ibn-abd-al-salam-al-rumayli
name:
  ar: مكي بن عبد السلام الرميلي
  en: Makki ibn Abd al-Salam al-Rumayli
  translit: Makkī ibn ʻAbd al-Salām al-Rumaylī
died: 492
prominence: 1
school: shafii
fields:
  - traditionist
regions:
  - palestine
aliases:
  full:
    - مكي بن عبد السلام بن الحسين
  kunya:
    - أبو القاسم
  nisba:
    - المقدسي
sources:
  - work: kahhala
    at: 13/4
    for:
      - name
      - died
  - work: hadiyya
    at: 2/471
    for:
      - name
      - died
review:
  status: model-labelled

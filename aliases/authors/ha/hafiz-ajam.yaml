id: hafiz-ajam
name:
  ar: حافظ عجم
  en: Hafiz Ajam
  translit: Ḥāfiẓ ʻAjam
died: 957 or 958
prominence: 2
school: hanafi
fields:
  - theologian
regions:
  - anatolia
aliases:
  full:
    - محمد بن أحمد بن عادل
  laqab:
    - حافظ الدين
  nisba:
    - البردعي
ids:
  tdv: hafiz-i-acem
sources:
  - work: kahhala
    at: 10/114
    for:
      - name
    says:
      died: 957
  - work: kahhala
    at: 8/272
    for:
      - name
    says:
      died: 957
  - work: hadiyya
    at: 2/243
    for:
      - name
    says:
      died: 957
  - work: tdv
    at: hafiz-i-acem
    for:
      - name
    says:
      died: 958
review:
  status: model-labelled

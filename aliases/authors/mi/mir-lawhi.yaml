id: mir-lawhi
name:
  ar: مير لوحي
  en: Mir Lawhi
  translit: Mīr Lawḥī
died: after 1083
prominence: 2
tradition: twelver
regions:
  - iran
aliases:
  full:
    - محمد بن محمد
  nisba:
    - الحسيني
    - الموسوي
ids:
  tdv: mir-levhi
sources:
  - work: tdv
    at: mir-levhi
    for:
      - name
review:
  status: model-labelled

id: mahmud-al-muwaqqi
name:
  ar: محمود الموقع
  en: Mahmud al-Muwaqqi
  translit: Maḥmūd al-Muwaqqiʻ
died: 1321
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - محمود بن عبد المحسن بن أسعد
  nisba:
    - الحسيني
    - الدمشقي
sources:
  - work: kahhala
    at: 12/178
    for:
      - name
      - died
  - work: hadiyya
    at: 2/422
    for:
      - name
      - died
review:
  status: model-labelled

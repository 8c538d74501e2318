id: ali-ibn-al-mughira-al-athram
name:
  ar: علي بن المغيرة الأثرم
  en: Ali ibn al-Mughira al-Athram
  translit: ʻAlī ibn al-Mughīrah al-Athram
died: 232 or 230
prominence: 1
fields:
  - philologist
regions:
  - iraq
aliases:
  full:
    - علي بن المغيرة
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 7/244
    for:
      - name
    says:
      died: 232
  - work: hadiyya
    at: 1/669
    for:
      - name
    says:
      died: 230
review:
  status: model-labelled

id: sain-al-din-al-naal
name:
  ar: صائن الدين النعال
  en: Sa'in al-Din al-Na''al
died: 659
prominence: 1
aliases:
  full:
    - محمد بن الأنجب
  kunya:
    - أبو الحسن
  laqab:
    - صائن الدين
  nisba:
    - النعال
    - البغدادي
ids:
  shamela: 1845
  openiti: 0659SainDinNaccal
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

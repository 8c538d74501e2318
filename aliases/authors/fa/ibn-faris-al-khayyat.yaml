id: ibn-faris-al-khayyat
name:
  ar: ابن فارس الخياط
  en: Ibn Faris al-Khayyat
  translit: Ibn Fāris al-Khayyāṭ
died: after 450
prominence: 1
fields:
  - reciter
regions:
  - iraq
aliases:
  full:
    - علي بن محمد بن علي بن فارس
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 7/219
    for:
      - name
    says:
      died: alive in 450
  - work: hadiyya
    at: 1/689
    for:
      - name
    says:
      died: 450
review:
  status: model-labelled

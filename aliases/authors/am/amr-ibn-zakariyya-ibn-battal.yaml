id: amr-ibn-zakariyya-ibn-battal
name:
  ar: عمرو بن زكريا ابن بطال
  en: Amr ibn Zakariyya Ibn Battal
died: 549
prominence: 1
regions:
  - andalus
aliases:
  kunya:
    - أبو الحكم
  nisba:
    - الإشبيلي
sources:
  - work: kahhala
    at: 8/9
    for:
      - name
      - died
  - work: hadiyya
    at: 1/803
    for:
      - name
review:
  status: model-labelled

id: literature
name:
  ar: الأدب
  en: Literature
  translit: al-Adab
prominence: 4
aliases:
  known-as:
    - الأدب العربي
    - Arabic literature
    - Belles-lettres
    - Edebiyat
    - Sastra
  sub-topic:
    - المقامات
    - الأمثال
    - النقد الأدبي
    - النثر
    - Proverbs
    - Literary criticism
    - Prose
ids:
  shamela: 32
review:
  status: model-labelled

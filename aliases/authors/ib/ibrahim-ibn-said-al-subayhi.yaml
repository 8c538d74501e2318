id: ibrahim-ibn-said-al-subayhi
name:
  ar: إبراهيم بن سعيد الصبيحي
  en: Ibrahim ibn Sa'id al-Subayhi
prominence: 1
aliases:
  nisba:
    - الصبيحي
ids:
  shamela: 2755
review:
  status: model-labelled

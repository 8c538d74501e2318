id: salah-muhammad-al-khiyami
name:
  ar: صلاح محمد الخيمي
  en: Salah Muhammad al-Khiyami
prominence: 1
aliases:
  nisba:
    - الخيمي
ids:
  shamela: 2495
review:
  status: model-labelled

id: muhammad-al-said-jamal-al-din
name:
  ar: محمد السعيد جمال الدين
  en: Muhammad al-Sa'id Jamal al-Din
prominence: 1
ids:
  shamela: 929
review:
  status: model-labelled

id: muhammad-muhyi-al-din-hamada
name:
  ar: محمد محيي الدين حمادة
  en: Muhammad Muhyi al-Din Hamada
prominence: 1
ids:
  shamela: 3051
review:
  status: model-labelled

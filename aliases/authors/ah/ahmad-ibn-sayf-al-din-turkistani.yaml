id: ahmad-ibn-sayf-al-din-turkistani
name:
  ar: أحمد بن سيف الدين تركستاني
  en: Ahmad ibn Sayf al-Din Turkistani
prominence: 1
ids:
  shamela: 332
review:
  status: model-labelled

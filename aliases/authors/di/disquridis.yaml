id: disquridis
name:
  ar: ديسقوريدس
  en: Disquridis
  translit: Dīsqūrīdis
died: about 548 BH
prominence: 3
regions:
  - anatolia
aliases:
  exonym:
    - Dioscorides
ids:
  viaf: "78822798"
review:
  status: model-labelled

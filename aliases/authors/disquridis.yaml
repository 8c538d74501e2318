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
review:
  status: model-labelled
